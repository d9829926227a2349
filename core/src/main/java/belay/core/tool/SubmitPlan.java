package belay.core.tool;

import belay.core.conversation.About;
import belay.core.permission.Approvals;
import belay.core.protocol.Label;
import belay.core.protocol.Mode;
import belay.core.protocol.Question;

/** Shows the user a plan. To approve it, a client sets another mode and then says yes. */
final class SubmitPlan implements Tool<SubmitPlan.Args> {
  static final String NAME = "submit_plan";

  record Args(
      @Hint("In Markdown: what you will change, where, and how you will check it") String plan) {}

  @Override
  public About<Args> about() {
    return new About<>(
        NAME,
        "Only in Plan mode: shows the user your finished plan, and waits. Their approval ends Plan mode.",
        Args.class);
  }

  @Override
  public boolean isOfferedTo(Role agent) {
    return agent == Role.MAIN;
  }

  @Override
  public Label label(Args args) {
    return new Label("Proposing a plan", "Proposed a plan", "");
  }

  @Override
  public Result run(Args args, Call call) throws ToolFailure {
    if (call.permissions().mode() != Mode.PLAN) {
      throw new ToolFailure(
          "not in Plan mode", "You are not in Plan mode, so no plan needs approval.");
    }
    if (args.plan().isBlank()) {
      throw ToolFailure.badArguments("The plan is empty.");
    }
    Approvals.Answer answer = call.ask(Question.planning(args.plan().strip()));
    String comments = answer.reason().isBlank() ? "" : "\n" + answer.reason();
    return answer.granted()
        ? Result.of("The user approved the plan. Carry it out." + comments, "approved")
        : Result.of(
            "The plan is not approved, and Plan mode goes on."
                + (comments.isEmpty() ? " Ask what should change." : comments),
            "not approved");
  }
}
