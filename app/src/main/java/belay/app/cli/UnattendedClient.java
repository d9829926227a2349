package belay.app.cli;

import belay.app.wiring.Backend;
import belay.core.protocol.Connection;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** A client with no person behind it: it passes each update on, and approves nothing. */
final class UnattendedClient {
  private static final String NOBODY =
      "Nobody can approve this in `belay run`. The user can allow it with --yes.";

  private static final String NO_ANSWERS =
      "Nobody can answer in `belay run`. Take the safest course, and say what you assumed.";
  private static final String PLAN_IS_ANSWER =
      "Nobody can approve it in `belay run`: it is printed as your answer. End your turn now, without repeating it.";

  private final Consumer<Update> report;
  private final Connection connection;

  UnattendedClient(Backend backend, Consumer<Update> report) {
    this.report = report;
    this.connection = backend.connect(this::hear);
  }

  /** Blocks for the reply. */
  <R extends Reply> R ask(Request<R> request) {
    try {
      return connection.ask(request).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof Refusal refusal ? refusal : e;
    }
  }

  private void hear(Update update) {
    report.accept(update);
    if (update.event() instanceof Stored.ApprovalAsked asked) {
      String reason =
          switch (asked.question().topic()) {
            case CHOICE -> NO_ANSWERS;
            case PLAN -> PLAN_IS_ANSWER;
            case ACTION, NETWORK -> NOBODY;
          };
      // This fails only if the turn has ended, which refuses the call too.
      var _ =
          connection.ask(
              new Request.Answer(update.conversation(), update.seq(), false, false, reason));
    }
  }
}
