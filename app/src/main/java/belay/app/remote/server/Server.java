package belay.app.remote.server;

import belay.app.remote.wire.Frame;
import belay.app.remote.wire.Wire;
import belay.core.protocol.Connection;
import belay.core.protocol.Live;
import belay.core.protocol.Summary;
import belay.core.protocol.Update;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** Lets clients reach an engine, and knows when there is neither a client nor work. */
public final class Server {
  private final String name = UUID.randomUUID().toString();
  private final Function<Consumer<Update>, Connection> engine;
  private final Duration beat;
  private final Map<String, Guest> guests = new ConcurrentHashMap<>();

  /** The wires that are open, and the ids of the conversations at work. */
  private final Set<Object> reasons = new HashSet<>();

  private long lastReason = System.nanoTime();

  public Server(Function<Consumer<Update>, Connection> engine, Duration beat) {
    this.engine = engine;
    this.beat = beat;
    var _ = engine.apply(this::note);
  }

  private void note(Update update) {
    if (update.event() instanceof Live.Changed(Summary summary)) {
      stayFor(summary.id(), summary.hasWorkHere());
    }
  }

  /** Blocks for as long as this client stays. */
  public void host(SocketChannel caller) {
    try (Wire wire = Wire.on(caller, beat)) {
      stayFor(caller, true);
      wire.send(new Frame.Welcome(name, Instant.now()));
      if (wire.receive() instanceof Frame.Hello(String client)) {
        guests.computeIfAbsent(client, _ -> new Guest()).serve(wire, engine);
      }
    } catch (IOException _) {
      // The client has left, or will be back. Its work goes on either way.
    } finally {
      stayFor(caller, false);
    }
  }

  private synchronized void stayFor(Object reason, boolean holds) {
    if (holds ? reasons.add(reason) : reasons.remove(reason)) {
      lastReason = System.nanoTime();
      notifyAll();
    }
  }

  /** Blocks until there has been no client and no work for this long. */
  public synchronized void awaitIdle(Duration idle) throws InterruptedException {
    while (true) {
      long left = idle.toNanos() - (System.nanoTime() - lastReason);
      if (!reasons.isEmpty()) {
        wait();
      } else if (left > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, left);
      } else {
        return;
      }
    }
  }
}
