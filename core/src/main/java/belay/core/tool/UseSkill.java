package belay.core.tool;

import static java.util.Objects.requireNonNullElse;

import belay.core.conversation.About;
import belay.core.guidance.Guidance;
import belay.core.guidance.Skill;
import belay.core.protocol.Label;
import belay.core.protocol.Words;
import org.jspecify.annotations.Nullable;

/** Gives the model the text of a skill. */
final class UseSkill implements Tool<UseSkill.Args> {

  record Args(String name, @Nullable String arguments) {}

  private final Guidance guidance;

  UseSkill(Guidance guidance) {
    this.guidance = guidance;
  }

  @Override
  public About<Args> about() {
    return new About<>("skill", "Loads one of the listed skills, for you to follow.", Args.class);
  }

  @Override
  public boolean isOfferedTo(Role agent) {
    return guidance.skills().stream().anyMatch(Skill::forModel);
  }

  @Override
  public Label label(Args args) {
    return new Label("Loading the skill", "Loaded the skill", args.name());
  }

  @Override
  public Result run(Args args, Call call) throws ToolFailure {
    Skill skill =
        call.guidance()
            .skill(args.name().strip().replaceFirst("^/", ""))
            .orElseThrow(
                () ->
                    new ToolFailure(
                        "no such skill",
                        "There is no such skill. Any that you can load are listed in the system prompt."));
    if (!skill.forModel()) {
      throw new ToolFailure(
          "only for the user", "Only the user can start this skill, with /" + skill.name() + ".");
    }
    String text = skill.expand(requireNonNullElse(args.arguments(), ""));
    return Result.of(text, Words.count(skill.body().lines().count(), "line"));
  }
}
