package belay.app.remote;

import belay.app.remote.wire.Frame;
import belay.app.remote.wire.Wire;
import belay.core.protocol.Patient;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Standing;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What a link must ask again on a new wire: what still stands, and what had no answer. */
final class Asking {
  private record Open(Request<?> request, CompletableFuture<Reply> reply) {}

  private final SequencedMap<Long, Open> unanswered = new LinkedHashMap<>();
  private final SequencedMap<String, Open> standing = new LinkedHashMap<>();
  private long lastId;

  @SuppressWarnings("unchecked") // The server answers each request with the reply that it names.
  synchronized <R extends Reply> CompletableFuture<R> ask(Request<R> request, @Nullable Wire wire) {
    var open = new Open(request, new CompletableFuture<>());
    if (request instanceof Standing stands) {
      standing.put(stands.topic(), open);
    }
    if (wire != null) {
      send(++lastId, open, wire);
    } else if (request instanceof Patient) {
      unanswered.put(++lastId, open);
    }
    return (CompletableFuture<R>) open.reply();
  }

  /** Whether it may be asked while there is no wire, and again of another server. */
  static boolean canWait(Request<?> request) {
    return request instanceof Standing || request instanceof Patient;
  }

  private void send(long id, Open open, Wire wire) {
    unanswered.put(id, open);
    wire.send(new Frame.Asked(id, open.request(), Set.copyOf(unanswered.keySet())));
  }

  /** Moves a subscription past what it has delivered. */
  synchronized void note(Update update) {
    if (update.event() instanceof Stored) {
      var rest = new Request.Subscribe(update.conversation(), update.seq());
      standing.computeIfPresent(
          rest.topic(),
          (_, open) ->
              open.request() instanceof Request.Subscribe ? new Open(rest, open.reply()) : open);
    }
  }

  /**
   * What stands goes first and under new ids, since it ended with the old wire. The result
   * completes when all of that is answered.
   */
  synchronized CompletableFuture<?> repeat(Wire wire) {
    unanswered.values().removeIf(open -> open.request() instanceof Standing);
    var singles = new LinkedHashMap<>(unanswered);
    var answers = new ArrayList<CompletableFuture<?>>();
    for (Open first : standing.values()) {
      var again = new Open(first.request(), new CompletableFuture<>());
      answers.add(
          again
              .reply()
              .handle(
                  (reply, refusal) ->
                      refusal == null
                          ? first.reply().complete(reply)
                          : first.reply().completeExceptionally(refusal)));
      send(++lastId, again, wire);
    }
    singles.forEach((id, open) -> send(id, open, wire));
    return CompletableFuture.allOf(answers.toArray(CompletableFuture[]::new));
  }

  void replied(long id, Reply reply) {
    take(id).ifPresent(open -> open.reply().complete(reply));
  }

  void refused(long id, String reason) {
    take(id).ifPresent(open -> open.reply().completeExceptionally(new Refusal(reason)));
  }

  private synchronized Optional<Open> take(long id) {
    return Optional.ofNullable(unanswered.remove(id));
  }

  /** Refuses what a new server would take for new, though the old one may have done it. */
  synchronized void abandon(String reason) {
    new LinkedHashMap<>(unanswered)
        .forEach(
            (id, open) -> {
              if (!canWait(open.request())) {
                refused(id, reason);
              }
            });
  }
}
