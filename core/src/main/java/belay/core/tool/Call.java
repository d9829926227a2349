package belay.core.tool;

import belay.core.checkpoint.Checkpoints;
import belay.core.guidance.Guidance;
import belay.core.job.Admission;
import belay.core.job.Handle;
import belay.core.job.JobTable;
import belay.core.job.Reports;
import belay.core.job.Task;
import belay.core.permission.Action;
import belay.core.permission.Approvals;
import belay.core.permission.Permissions;
import belay.core.permission.Verdict;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Outcome;
import belay.core.protocol.Question;
import belay.core.protocol.Words;
import belay.core.workspace.Workspace;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What one call of a tool has to work with. */
public record Call(
    String id,
    Workspace workspace,
    JobTable jobs,
    Permissions permissions,
    Checkpoints checkpoints,
    Guidance guidance,
    Reports reports,
    Interruption interruption) {
  /** Returns once the action is allowed, which may take the user's answer, and can be undone. */
  public Verdict.Allow require(Action action) throws ToolFailure {
    Verdict.Allow allowed =
        switch (permissions.decide(id, guided(action), interruption.cancellation())) {
          case Verdict.Allow allow -> allow;
          case Verdict.Refuse(String reason) ->
              throw new ToolFailure("not allowed", "Not allowed, so nothing was done. " + reason);
        };
    if ((action instanceof Action.Run
            || action instanceof Action.Type
            || action instanceof Action.UseTool)
        && !checkpoints.beforeCommand(interruption.cancellation())) {
      throw ToolFailure.interrupted();
    }
    return allowed;
  }

  /** Notes where the agent works, and tells a skill's own files from others. */
  private Action guided(Action action) {
    if (action instanceof Action.Run run) {
      guidance.reach(run.folder());
    } else if (action instanceof Action.Read(Path file)) {
      guidance.reach(file);
      return guidance.isBundled(file) ? new Action.ReadBundled(file) : action;
    }
    return action;
  }

  /** Blocks for the user's answer. Interrupting the turn is a no. */
  Approvals.Answer ask(Question question) {
    return permissions.ask(id, question, interruption.cancellation());
  }

  /** Starts a job for work that is no process. */
  public Handle start(JobSpec.Kind kind, String description, Task task) throws ToolFailure {
    return switch (jobs.admissions()
        .start(JobSpec.task(kind, description, workspace.root().toString()), task)) {
      case Admission.Started(Handle job) -> job;
      case Admission.Rivalled rival -> rival.job();
      case Admission.Elsewhere _ -> throw new IllegalStateException("only commands are posted");
      case Admission.NoRoom full -> throw noRoom(full);
    };
  }

  /**
   * Waits for a task that this call started. One that ends in time gives its plain result; another
   * goes on as a job. Interrupting the turn stops it.
   *
   * @param seconds 60 if absent, and at most 600
   */
  public Result await(Handle job, @Nullable Double seconds) throws ToolFailure {
    String whileRunning = Waiting.of(seconds, Waiting.USUAL_SECONDS, null).on(job, this, true);
    return reports
        .plainResult(job)
        .map(
            text ->
                new Result(
                    text,
                    !job.isWell(),
                    job.isWell() ? Words.count(text.lines().count(), "line") : "failed",
                    null,
                    job.takePicture().orElse(null)))
        .orElseGet(() -> report(job, "", whileRunning));
  }

  /** Waits for a task that an earlier call started, in place of starting it again. */
  public Result join(Handle job, @Nullable Double seconds) throws ToolFailure {
    String whileRunning = Waiting.of(seconds, Waiting.USUAL_SECONDS, null).on(job, this, false);
    return report(job, "This is not a new run: the same call was still under way.", whileRunning);
  }

  ToolFailure noRoom(Admission.NoRoom full) {
    return new ToolFailure(
        "too many jobs",
        "Nothing was started: there is no room for another job. Wait for one of these, or stop one with job_kill.\n"
            + reports.list(full.running()));
  }

  Handle job(String job) throws ToolFailure {
    return jobs.find(job.strip().toLowerCase(Locale.ROOT))
        .orElseThrow(
            () ->
                new ToolFailure(
                    "no such job",
                    "This conversation has no job "
                        + Words.headline(job, 40)
                        + ". The jobs tool lists them."));
  }

  /** Stops a job for the model. Blocks until the census. */
  void stop(Handle job) throws ToolFailure {
    if (job.isRunning() && job.foreignOwner().isPresent()) {
      require(new Action.StopForeign(job.spec().command(), job.foreignOwner().get()));
    }
    job.stop(Outcome.Stopper.AGENT).join();
  }

  /** The job's state and unseen output. */
  Result report(Handle job, String remark, String whileRunning) {
    return about(job, reports.result(job, remark, whileRunning));
  }

  /** Wraps a report, whose first line has the job's state. */
  static Result about(Handle job, String report) {
    return new Result(
        report,
        !job.isWell(),
        report.substring(0, report.indexOf(" (")),
        null,
        job.takePicture().orElse(null));
  }
}
