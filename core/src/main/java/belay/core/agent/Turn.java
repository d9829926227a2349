package belay.core.agent;

import belay.core.model.Cancellation;
import belay.core.model.Completion;
import belay.core.model.Model;
import belay.core.model.ToolCall;
import belay.core.protocol.TurnEnd;
import belay.core.tool.Interruption;
import java.util.List;
import java.util.Optional;

/** One turn: the model and the tools in alternation, until the model has nothing more to call. */
record Turn(
    Setting setting,
    History history,
    Inbox inbox,
    Allowance allowance,
    Context context,
    Interruption interruption) {
  private static final TurnEnd NO_MODEL =
      TurnEnd.failed("No model is set up. Choose one in the settings, then retry.");
  private static final TurnEnd CUT_OFF =
      TurnEnd.failed(
          "The reply was cut off at the model's output limit. Ask it to go on, or for less at a time.");

  /** Blocks until the turn is over. However it ends, every call in the history has its result. */
  TurnEnd run() {
    context.begin();
    setting.tools().prepare(interruption.cancellation());
    Optional<TurnEnd> end = Optional.empty();
    while (end.isEmpty() && interruption.cause().isEmpty()) {
      end = context.model().map(this::step).orElse(Optional.of(NO_MODEL));
    }
    return end.orElseGet(() -> interruption.cause().orElseThrow().end());
  }

  /** Empty if the turn goes on. */
  private Optional<TurnEnd> step(Model model) {
    Optional<TurnEnd> spent = allowance.takeStep();
    if (spent.isPresent()) {
      return spent;
    }
    inbox.deliver(context.reports());
    if (!history.awaitsReply()) {
      return Optional.of(TurnEnd.DONE); // The message that called for this step was withdrawn.
    }
    context.brief();
    Cancellation cancellation = interruption.cancellation();
    var query = new Query(setting, history, allowance);
    return context.makeRoom(model, cancellation).or(() -> act(query.ask(model, cancellation)));
  }

  private Optional<TurnEnd> act(Completion completion) {
    List<ToolCall> calls = completion.message().calls();
    return switch (completion.ending()) {
      case Completion.Failed(String advice) -> Optional.of(TurnEnd.failed(advice));
      case Completion.Truncated _ -> Optional.of(CUT_OFF);
      case Completion.Cancelled _ -> Optional.empty();
      case Completion.Overflowed overflow -> {
        context.overflowed(overflow);
        allowance.returnStep();
        yield Optional.empty();
      }
      case Completion.Finished _ -> {
        new Calls(setting, context.reports(), interruption).run(calls);
        boolean done = calls.isEmpty() && !inbox.hasMessages();
        yield done ? Optional.of(TurnEnd.DONE) : Optional.empty();
      }
    };
  }

  /** A turn that only compacts the history. */
  TurnEnd compact() {
    return context
        .model()
        .map(model -> context.compactOnRequest(model, interruption.cancellation()))
        .orElse(NO_MODEL);
  }
}
