package belay.app.ui.state.fold;

import belay.app.ui.markdown.Target;
import belay.core.model.Picture;
import belay.core.protocol.Diff;
import belay.core.protocol.Label;
import belay.core.protocol.Stored;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tool call. One that runs a command goes on showing its job after the call has ended. */
public final class Call extends Foldable {
  /** A diff of at most so many rows is shown unasked. */
  private static final int SMALL_DIFF = 11;

  private final Label label;
  private final boolean runsCommand;
  private Stored.@Nullable CallEnded result;
  private @Nullable Job job;
  private @Nullable Job subagent;
  private boolean joined;
  private boolean startedTask;
  private boolean needsUser;

  Call(Label label, boolean runsCommand) {
    this.label = label;
    this.runsCommand = runsCommand;
  }

  /** The user's own command, which no call of the agent's waits for. */
  static Call ordered(Job job) {
    Call call = new Call(new Label("You are running", "You ran", job.command()), true);
    call.await(job, true);
    call.result = new Stored.CallEnded("", job.command(), false, "", null);
    call.setOpen(true);
    return call;
  }

  void setNeedsUser(boolean needsUser) {
    this.needsUser = needsUser;
    changed();
  }

  void await(Job awaited, boolean started) {
    release();
    job = awaited;
    subagent = awaited.isSubagent() ? awaited : null;
    joined = runsCommand && !started;
    startedTask = started && !awaited.kind().hasProcesses();
    awaited.watch(this::changed);
  }

  void end(Stored.CallEnded ended) {
    result = ended;
    release();
    boolean goesOn =
        startedTask && job != null && job.mark() != Mark.DONE && job.mark() != Mark.FAILED;
    if (!runsCommand && !goesOn) {
      job = null;
    }
    setOpen(
        isOpen()
            || ended.picture() != null
            || (ended.diff() != null && ended.diff().rows().size() <= SMALL_DIFF));
  }

  private void release() {
    if (job != null) {
      job.waitEnded();
    }
  }

  /** The job whose state the row shows. */
  public Optional<Job> job() {
    return Optional.ofNullable(job);
  }

  /** The subagent that the call waited for, also once that has ended. */
  public Optional<Job> subagent() {
    return Optional.ofNullable(subagent);
  }

  public Optional<Diff> diff() {
    return Optional.ofNullable(result).map(Stored.CallEnded::diff);
  }

  public Optional<Picture> picture() {
    return Optional.ofNullable(result).map(Stored.CallEnded::picture);
  }

  /**
   * The object as the name of a file, at the first line that was changed. It may be no such name.
   */
  public Optional<Target> file() {
    if (runsCommand || job != null || subagent != null || result == null) {
      return Optional.empty();
    }
    int line =
        diff().stream()
            .flatMap(diff -> diff.rows().stream())
            .filter(row -> row.kind() == Diff.Kind.ADDED || row.kind() == Diff.Kind.REMOVED)
            .mapToInt(Diff.Row::number)
            .findFirst()
            .orElse(1);
    return Optional.of(new Target.File(object(), line));
  }

  /** Whether the agent is held up by this call's job. */
  public boolean isWaiting() {
    return result == null && job != null && job.isRunning();
  }

  /** Whether the job matters beyond this one row: it outlasted the wait, or was there before. */
  public boolean namesJob(Instant now) {
    return job != null && (joined || (job.isRunning() ? result != null : job.outlastedBlink(now)));
  }

  public Mark mark() {
    if (job != null) {
      return job.mark();
    }
    if (result == null) {
      return needsUser ? Mark.NEEDS_USER : Mark.RUNNING;
    }
    return result.failed() ? Mark.FAILED : Mark.DONE;
  }

  /** In the past tense only for what did happen. */
  public String verb() {
    boolean happened = job == null ? mark() == Mark.DONE : !job.isRunning();
    return happened ? label.done() : label.doing();
  }

  public String object() {
    return label.object();
  }

  /** The words at the right of the row. */
  public String status(Instant now) {
    if (job == null) {
      return result != null ? result.summary() : needsUser ? "needs you" : "";
    }
    if (!namesJob(now)) {
      return job.brief(now);
    }
    String how = joined ? "joined job " : job.isRunning() ? "goes on as job " : "job ";
    return how + job.id() + " · " + job.brief(now);
  }

  @Override
  public String headline() {
    return verb() + " " + object();
  }

  @Override
  public String detail() {
    if (result == null) {
      return object();
    }
    return diff().map(Call::text).orElse(result.text());
  }

  private static String text(Diff diff) {
    return String.join("\n", diff.rows().stream().map(row -> row.sign() + row.text()).toList());
  }
}
