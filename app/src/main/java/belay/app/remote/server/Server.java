package belay.app.remote.server;

import belay.app.remote.wire.Frame;
import belay.app.remote.wire.Wire;
import belay.core.protocol.Connection;
import belay.core.protocol.Live;
import belay.core.protocol.Summary;
import belay.core.protocol.TerminalRequest;
import belay.core.protocol.Update;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/** Lets clients reach an engine, and knows when there is neither a client nor work. */
public final class Server {
  private final String name = UUID.randomUUID().toString();
  private final Function<Consumer<Update>, Connection> engine;
  private final Duration beat;
  private final Map<String, Guest> guests = new ConcurrentHashMap<>();

  private final Connection lookout;
  private final Set<SocketChannel> callers = ConcurrentHashMap.newKeySet();

  /** The ids of the conversations at work. */
  private final Set<String> working = ConcurrentHashMap.newKeySet();

  private volatile long lastNeeded = System.nanoTime();

  public Server(Function<Consumer<Update>, Connection> engine, Duration beat) {
    this.engine = engine;
    this.beat = beat;
    lookout = engine.apply(this::note);
  }

  private void note(Update update) {
    if (update.event() instanceof Live.Changed(Summary summary)) {
      if (summary.hasWorkHere()) {
        working.add(summary.id());
      } else {
        release(working, summary.id());
      }
    }
  }

  /** Blocks for as long as this client stays. */
  public void host(SocketChannel caller) {
    try (Wire wire = Wire.on(caller, beat)) {
      callers.add(caller);
      wire.send(new Frame.Welcome(name, Instant.now()));
      if (wire.receive() instanceof Frame.Hello(String client)) {
        guests.computeIfAbsent(client, _ -> new Guest()).serve(wire, engine);
      }
    } catch (IOException _) {
      // The client has left, or will be back. Its work goes on either way.
    } finally {
      release(callers, caller);
    }
  }

  private <T> void release(Set<T> reasons, T reason) {
    if (reasons.contains(reason)) {
      lastNeeded = System.nanoTime();
      reasons.remove(reason);
    }
  }

  /**
   * Blocks until there has been no client and no work for this long.
   *
   * @param reachable whether a client could still come. Work that none can reach does not count.
   */
  public void awaitIdle(Duration idle, BooleanSupplier reachable) throws InterruptedException {
    Duration pause = Duration.ofMillis(Math.clamp(idle.toMillis() / 10, 10, 10_000));
    while (true) {
      if (!callers.isEmpty() || (reachable.getAsBoolean() && hasWork())) {
        lastNeeded = System.nanoTime();
      } else if (System.nanoTime() - lastNeeded >= idle.toNanos()) {
        return;
      }
      Thread.sleep(pause);
    }
  }

  private boolean hasWork() {
    return !working.isEmpty()
        || lookout.ask(new TerminalRequest.ListTerminals()).join().all().stream()
            .anyMatch(TerminalRequest.Shell::busy);
  }
}
