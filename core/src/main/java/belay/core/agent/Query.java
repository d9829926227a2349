package belay.core.agent;

import belay.core.model.Cancellation;
import belay.core.model.Completion;
import belay.core.model.Delta;
import belay.core.model.Message;
import belay.core.model.Model;
import belay.core.model.Prompt;
import belay.core.model.Retry;
import belay.core.protocol.Live;
import belay.core.protocol.Stored;

/** One request to the model: shown to clients as it streams, then paid for and recorded. */
record Query(Setting setting, History history, Allowance allowance) implements Model.Listener {
  /** Blocks until the reply has ended. Of one that did not finish, the calls are not recorded. */
  Completion ask(Model model, Cancellation cancellation) {
    var prompt = new Prompt(setting.systemPrompt(), setting.tools().specs(), history.messages());
    Completion completion = model.complete(prompt, this, cancellation);
    boolean finished = completion.ending() instanceof Completion.Finished;
    if (finished || completion.usage() != null) {
      allowance.pay(completion.usage());
    }
    Message.Assistant reply = finished ? completion.message() : completion.message().withoutCalls();
    // A step that overflows is taken again, and no request may end with a reply.
    boolean kept = !(completion.ending() instanceof Completion.Overflowed);
    if (finished || (kept && !(reply.text().isEmpty() && reply.reasoning().isEmpty()))) {
      setting.journal().record(new Stored.ModelReplied(reply, completion.usage()));
    }
    return completion;
  }

  @Override
  public void accept(Delta delta) {
    setting.journal().emit(new Live.Streamed(delta));
  }

  @Override
  public void retrying(Retry retry) {
    setting.journal().emit(new Live.Retrying(retry));
  }
}
