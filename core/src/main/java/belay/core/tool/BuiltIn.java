package belay.core.tool;

import belay.core.conversation.Journal;
import belay.core.guidance.Guidance;
import belay.core.job.Task;
import belay.core.model.Web;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Belay's own tools, in the order in which a model sees them. */
public final class BuiltIn {
  private BuiltIn() {}

  /** For one conversation and its subagents. */
  public static List<Tool<?>> tools(
      Journal journal,
      Guidance guidance,
      Optional<Web> web,
      Function<Delegate.Brief, Task> subagents) {
    List<Tool<?>> tools = new ArrayList<>();
    tools.add(new Shell());
    tools.add(new JobOutput());
    tools.add(new JobKill());
    tools.add(new JobInput());
    tools.add(new Jobs());
    tools.add(new ReadFile());
    tools.add(new EditFile());
    tools.add(new WriteFile());
    tools.add(new Grep());
    tools.add(new Glob());
    web.map(WebFetch::new).ifPresent(tools::add);
    tools.add(new Todo(journal));
    tools.add(new AskUser());
    tools.add(new SubmitPlan());
    tools.add(new UseSkill(guidance));
    tools.add(new Delegate(subagents));
    return tools;
  }
}
