package belay.core.tool;

import static java.util.Objects.requireNonNullElse;

import belay.core.conversation.About;
import belay.core.job.Handle;
import belay.core.protocol.Label;
import belay.core.text.Regex;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a job's output, after waiting for more if asked to. */
final class JobOutput implements Tool<JobOutput.Args> {
  record Args(
      String id,
      @Hint("Wait this long for the end or until. Default 0, at most 600")
          @Nullable Double waitSeconds,
      @Hint("As for shell") @Nullable String until,
      @Nullable Long fromLine,
      @Hint("Without from_line: the last ones") @Nullable Integer lines,
      @Hint("Only lines with this regex") @Nullable String grep) {}

  @Override
  public About<Args> about() {
    return new About<>(
        "job_output",
        "Gives a job's state and the output you have not seen, or a range, or matching lines. To wait, use wait_seconds; do not poll.",
        Args.class);
  }

  @Override
  public Label label(Args args) {
    boolean waits = args.until() != null || requireNonNullElse(args.waitSeconds(), 0.0) > 0;
    return waits
        ? new Label("Waiting for", "Waited for", args.id())
        : new Label("Reading output of", "Read output of", args.id());
  }

  @Override
  public Result run(Args args, Call call) throws ToolFailure {
    Handle job = call.job(args.id());
    var waiting =
        Waiting.of(
            args.waitSeconds(),
            args.until() == null || args.until().isEmpty() ? 0 : 60,
            args.until());
    Optional<Regex> search =
        args.grep() == null || args.grep().isEmpty()
            ? Optional.empty()
            : Optional.of(Waiting.search("grep", args.grep()));
    String whileRunning = waiting.patience().isZero() ? "" : waiting.on(job, call, false);
    if (args.fromLine() == null && args.lines() == null && search.isEmpty()) {
      return call.report(job, "", whileRunning);
    }
    int count = args.lines() == null || args.lines() == 0 ? Integer.MAX_VALUE : args.lines();
    // A count alone asks for the last lines.
    long from =
        args.fromLine() != null
            ? args.fromLine()
            : search.isPresent() ? 1 : job.log().lines() - count + 1;
    return Call.about(
        job, call.reports().lines(job, Math.max(1, from), count, search, whileRunning));
  }
}
