package belay.core.agent;

import belay.core.conversation.Journal;
import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.model.Model;
import belay.core.model.Prompt;
import belay.core.model.ToolCall;
import belay.core.protocol.Stored;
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
      end = model().map(this::step).orElse(Optional.of(NO_MODEL));
    }
    return end.orElseGet(() -> interruption.cause().orElseThrow().end());
  }

  /** A turn that only compacts the history. */
  TurnEnd compact() {
    return model()
        .map(model -> context.compactOnRequest(model, interruption.cancellation()))
        .orElse(NO_MODEL);
  }

  private Optional<Model> model() {
    Optional<Setting.ChosenModel> chosen = setting.model().get();
    chosen.ifPresent(context::use);
    return chosen.map(Setting.ChosenModel::model);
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
    return context.makeRoom(model, interruption.cancellation()).or(() -> act(ask(model)));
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
        yield calls.isEmpty() && !inbox.hasMessages()
            ? Optional.of(TurnEnd.DONE)
            : Optional.empty();
      }
    };
  }

  private Completion ask(Model model) {
    Journal journal = setting.journal();
    var prompt = new Prompt(setting.systemPrompt(), setting.tools().specs(), history.messages());
    Completion completion = model.complete(prompt, new Relay(journal), interruption.cancellation());
    boolean finished = completion.ending() instanceof Completion.Finished;
    if (finished || completion.usage() != null) {
      allowance.pay(completion.usage());
    }
    Message.Assistant reply = finished ? completion.message() : completion.message().withoutCalls();
    // A step that overflows is taken again, and no request may end with a reply.
    boolean kept = !(completion.ending() instanceof Completion.Overflowed);
    if (finished || (kept && !(reply.text().isEmpty() && reply.reasoning().isEmpty()))) {
      journal.record(new Stored.ModelReplied(reply, completion.usage()));
    }
    return completion;
  }
}
