package belay.core.agent;

import belay.core.checkpoint.Checkpoints;
import belay.core.conversation.Journal;
import belay.core.guidance.Guidance;
import belay.core.job.JobTable;
import belay.core.job.Reports;
import belay.core.model.Model;
import belay.core.permission.Permissions;
import belay.core.tool.Toolbox;
import belay.core.workspace.Workspace;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What an agent works with.
 *
 * @param system the start of the system prompt
 * @param model the one chosen at this moment
 */
public record Setting(
    Journal journal,
    Workspace workspace,
    JobTable jobs,
    Permissions permissions,
    Checkpoints checkpoints,
    Toolbox tools,
    String system,
    Guidance guidance,
    Clock clock,
    Supplier<Optional<ChosenModel>> model) {
  /** A model, with its context window in tokens where that is known. */
  public record ChosenModel(Model model, String name, @Nullable Integer window) {}

  public interface Clock {
    Future<?> after(Duration delay, Runnable action);
  }

  /** For a subagent, which has read nothing yet. Its role joins its system prompt. */
  public Setting forSubagent(
      Journal log, JobTable table, Permissions gate, Toolbox offered, String role) {
    return new Setting(
        log,
        new Workspace(workspace.root()),
        table,
        gate,
        checkpoints,
        offered,
        system + role,
        guidance.forSubagent(log),
        clock,
        model);
  }

  String systemPrompt() {
    return system + guidance.text();
  }

  Reports reports() {
    return Reports.forWindow(model.get().map(ChosenModel::window).orElse(null));
  }
}
