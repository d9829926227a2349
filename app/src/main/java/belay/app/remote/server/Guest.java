package belay.app.remote.server;

import belay.app.remote.wire.Frame;
import belay.app.remote.wire.Wire;
import belay.core.protocol.Connection;
import belay.core.protocol.Reply;
import belay.core.protocol.Update;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One client, over all its visits. What it asks again after a break is served only once. */
final class Guest {
  private final Map<Long, CompletableFuture<? extends Reply>> served = new HashMap<>();
  private @Nullable Wire current;

  /** Blocks until the wire breaks, or the client comes back on another. */
  void serve(Wire wire, Function<Consumer<Update>, Connection> engine) throws IOException {
    moveTo(wire);
    try (Connection connection = engine.apply(update -> wire.send(new Frame.Told(update)))) {
      while (wire.receive() instanceof Frame.Asked asked) {
        answer(asked, wire, connection);
      }
    }
  }

  private synchronized void moveTo(Wire wire) {
    if (current != null) {
      current.close();
    }
    current = wire;
  }

  private synchronized void answer(Frame.Asked asked, Wire wire, Connection connection) {
    if (!wire.equals(current)) {
      return; // It was still in the old wire's buffer, and comes again on the new one.
    }
    served.keySet().retainAll(asked.open());
    var _ =
        served
            .computeIfAbsent(asked.id(), _ -> connection.ask(asked.request()))
            .whenComplete(
                (reply, refusal) ->
                    wire.send(
                        refusal == null
                            ? new Frame.Replied(asked.id(), reply)
                            : new Frame.Refused(asked.id(), String.valueOf(refusal.getMessage()))));
  }
}
