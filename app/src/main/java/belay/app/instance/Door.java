package belay.app.instance;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** What a later launch and the running window say to each other. */
record Door(Path seat) {
  enum Answer {
    SHOWN,
    QUITTING,
    NONE
  }

  /** Answers one launch. The window says whether it has shown itself, or is quitting. */
  static void answer(SocketChannel caller, Predicate<Launch> window) {
    try (caller) {
      Launch launch = Launch.read(new DataInputStream(Channels.newInputStream(caller)));
      new DataOutputStream(Channels.newOutputStream(caller)).writeBoolean(window.test(launch));
    } catch (IOException _) {
      // The caller has given up, and says so itself.
    }
  }

  Answer knock(Launch launch, Duration patience) throws InterruptedException {
    var answer = new CompletableFuture<Answer>();
    Thread caller = Thread.startVirtualThread(() -> answer.complete(ask(launch)));
    Answer given =
        answer.completeOnTimeout(Answer.NONE, patience.toMillis(), TimeUnit.MILLISECONDS).join();
    caller.interrupt();
    caller.join();
    return given;
  }

  private Answer ask(Launch launch) {
    try (SocketChannel channel = Seat.call(seat)) {
      launch.write(new DataOutputStream(Channels.newOutputStream(channel)));
      boolean shown = new DataInputStream(Channels.newInputStream(channel)).readBoolean();
      return shown ? Answer.SHOWN : Answer.QUITTING;
    } catch (IOException _) {
      return Answer.NONE;
    }
  }
}
