package belay.core.tool;

import belay.core.job.Handle;
import belay.core.protocol.Label;

/** Stops a job. */
final class JobKill implements Tool<JobKill.Args> {
  record Args(String id) {}

  @Override
  public About<Args> about() {
    return new About<>(
        "job_kill",
        "Stops a job and every process that it started. Use this, never kill or pkill.",
        Args.class);
  }

  @Override
  public Label label(Args args) {
    return new Label("Stopping", "Stopped", args.id());
  }

  @Override
  public Result run(Args args, Call call) throws ToolFailure {
    Handle job = call.job(args.id());
    String remark = job.isRunning() ? "" : "It had already ended.";
    call.stop(job);
    Result report = call.report(job, remark, "");
    return new Result(report.text(), job.isRunning(), report.summary(), null, report.picture());
  }
}
