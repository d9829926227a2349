package belay.core.tool;

import static java.util.Objects.requireNonNullElse;

import belay.core.conversation.About;
import belay.core.job.Handle;
import belay.core.job.Task;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Label;
import belay.core.protocol.Words;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Hands a task to a subagent. It only starts a job and waits, so several calls run side by side.
 */
public final class Delegate implements Lookup<Delegate.Args> {

  private static final int MOST_AT_ONCE = 6;
  private static final int LONGEST_TITLE = 80;
  private static final double USUAL_WAIT = 600;

  /** What a subagent is to do. */
  public record Brief(String title, String task, boolean readOnly) {}

  record Args(
      @Hint("A few words, for the user") String title,
      String task,
      @Nullable Boolean readOnly,
      @Hint("Default 600. With 0 you go on, and are told when it ends")
          @Nullable Double waitSeconds) {}

  private final Function<Brief, Task> subagents;

  /** Those whose call has returned. Equal calls of one reply are meant to run side by side. */
  private final Map<Brief, Handle> started = new ConcurrentHashMap<>();

  Delegate(Function<Brief, Task> subagents) {
    this.subagents = subagents;
  }

  @Override
  public About<Args> about() {
    return new About<>(
        "subagent",
        "Hands a task to an agent with a fresh context and your tools and files, and gives its final answer. Use it for a broad search or an independent part of the work, not for what takes you a few calls. It sees nothing of this conversation: give all it needs, and say what to report. Calls in one reply run side by side, up to "
            + MOST_AT_ONCE
            + "; give them different files to edit.",
        Args.class);
  }

  @Override
  public boolean isOfferedTo(Role agent) {
    return agent == Role.MAIN;
  }

  @Override
  public Label label(Args args) {
    return new Label("Delegating", "Delegated", title(args));
  }

  private static String title(Args args) {
    return Words.headline(args.title().isBlank() ? args.task() : args.title(), LONGEST_TITLE);
  }

  @Override
  public Work prepare(Args args, Call call) throws ToolFailure {
    if (args.task().isBlank()) {
      throw ToolFailure.badArguments("The task is empty.");
    }
    var brief = new Brief(title(args), args.task(), Boolean.TRUE.equals(args.readOnly()));
    double seconds = requireNonNullElse(args.waitSeconds(), USUAL_WAIT);
    started.values().removeIf(job -> !job.isRunning());
    // A model that asks again may well think of another title.
    var untitled = new Brief("", brief.task().strip(), brief.readOnly());
    Handle earlier = started.get(untitled);
    if (earlier != null) {
      return () -> call.join(earlier, seconds);
    }
    List<Handle> running =
        call.jobs().running().stream()
            .filter(job -> job.spec().kind() == JobSpec.Kind.SUBAGENT)
            .toList();
    if (running.size() >= MOST_AT_ONCE) {
      throw new ToolFailure(
          "too many subagents",
          "Nothing was started: at most %d subagents run at once. Try again when one has ended.\n%s"
              .formatted(MOST_AT_ONCE, call.reports().list(running)));
    }
    Handle job = call.start(JobSpec.Kind.SUBAGENT, brief.title(), subagents.apply(brief));
    return () -> {
      Result result = call.await(job, seconds);
      started.put(untitled, job);
      return result;
    };
  }
}
