package belay.core.tool;

import belay.core.job.Handle;
import belay.core.output.OutputLog;
import belay.core.permission.Action;
import belay.core.protocol.Label;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Types into a terminal job, and waits for what it prints in reply. */
final class JobInput implements Tool<JobInput.Args> {
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  /** A reply is taken to be whole when nothing has come for this long. */
  private static final Duration QUIET = Duration.ofMillis(400);

  record Args(String id, @Hint("End with \\n to press Enter; \\u0003 is Ctrl-C") String text) {}

  @Override
  public About<Args> about() {
    return new About<>(
        "job_input", "Types into a tty job, and gives what it prints in reply.", Args.class);
  }

  @Override
  public Label label(Args args) {
    return new Label("Typing into", "Typed into", args.id());
  }

  @Override
  public Result run(Args args, Call call) throws ToolFailure {
    Handle job = call.job(args.id());
    if (!job.spec().tty()) {
      return refused(
          job,
          call,
          job.spec().kind().hasProcesses()
              ? "it has no terminal. Start the command with tty: true"
              : "it is no command");
    }
    call.require(new Action.Type(job.spec(), args.text()));
    BooleanSupplier replied = quietAfterOutput(job.log());
    try {
      job.type(args.text().replaceAll("\r?\n", "\r"));
    } catch (IOException failure) {
      return refused(job, call, String.valueOf(failure.getMessage()));
    }
    job.waitFor(call.id(), false).await(PATIENCE, replied, call.interruption().cancellation());
    return call.report(job, "", "");
  }

  private static Result refused(Handle job, Call call, String why) {
    return new Result(
        call.report(job, "Typing failed: " + why + ".", "").text(), true, "could not type", null);
  }

  private static BooleanSupplier quietAfterOutput(OutputLog log) {
    long before = log.size();
    var size = new AtomicLong(before);
    var changed = new AtomicLong();
    return () -> {
      long now = log.size();
      if (size.getAndSet(now) != now) {
        changed.set(System.nanoTime());
      }
      return now > before && System.nanoTime() - changed.get() > QUIET.toNanos();
    };
  }
}
