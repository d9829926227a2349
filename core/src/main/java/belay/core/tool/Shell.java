package belay.core.tool;

import static java.util.Objects.requireNonNullElse;

import belay.core.job.Admission;
import belay.core.job.Handle;
import belay.core.job.Reports;
import belay.core.permission.Action;
import belay.core.permission.Verdict;
import belay.core.protocol.Confinement;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Label;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts a job, or joins the one that already runs the command, and waits on it. */
final class Shell implements Tool<Shell.Args> {

  private static final String CHOICES =
      "Wait for it with job_output, or call again with if_running: \"restart\" or \"parallel\".";

  enum IfRunning {
    JOIN,
    RESTART,
    PARALLEL
  }

  record Args(
      String command,
      @Hint("Default: the project's folder") @Nullable String cwd,
      @Hint("Default 60, at most 600") @Nullable Double waitSeconds,
      @Hint("Do not wait: for servers and watchers") @Nullable Boolean background,
      @Hint(
              "Return early when this regex appears in the output, or at port:3000 when that port listens")
          @Nullable String until,
      @Hint("Stop the job at this age. Default: never") @Nullable Double limitSeconds,
      @Hint("Give it a terminal, for job_input") @Nullable Boolean tty,
      @Hint("If the command already runs. Default: join") @Nullable IfRunning ifRunning,
      @Hint("Your reason to run it outside the sandbox. Asks the user")
          @Nullable String unsandboxed) {
    /** Some models fill in every optional argument. */
    Args {
      unsandboxed = unsandboxed == null || unsandboxed.matches("\\s*|false") ? null : unsandboxed;
      limitSeconds = limitSeconds == null || limitSeconds == 0 ? null : limitSeconds;
    }
  }

  @Override
  public About<Args> about() {
    return new About<>(
        "shell",
        "Runs a command as a job and waits for it. A job that outlasts the wait goes on, and its end is announced. Input is empty, and no shell state carries over. Long output is cut for you and kept, so do not pipe to tail.",
        Args.class);
  }

  @Override
  public Label label(Args args) {
    return new Label("Running", "Ran", args.command());
  }

  @Override
  public Result run(Args args, Call call) throws ToolFailure, IOException {
    if (args.command().isBlank() || args.command().indexOf('\0') >= 0) {
      throw ToolFailure.badArguments("The command is empty, or has a NUL character.");
    }
    var asked = Waiting.of(args.waitSeconds(), Waiting.USUAL_SECONDS, args.until());
    boolean background = Boolean.TRUE.equals(args.background());
    var waiting = background && asked.until() == null ? Waiting.BRIEFLY : asked;
    Path folder = call.workspace().resolve(requireNonNullElse(args.cwd(), ""));
    var spec =
        new JobSpec(
            args.command(),
            folder.toString(),
            Boolean.TRUE.equals(args.tty()),
            JobSpec.Kind.COMMAND,
            Confinement.READ_ONLY);
    return switch (admit(spec, args, call)) {
      case Admission.Started(Handle job) -> {
        if (background) {
          job.interest().mayNeverEnd();
        }
        yield call.report(job, "", waiting.on(job, call, true));
      }
      case Admission.Joined(Handle job) -> join(job, args, waiting, call);
      case Admission.Stale(Handle job) ->
          pointTo(
              job,
              call,
              "Nothing was started: this command began before those edits, so its result would be stale. ");
      case Admission.HeldBack(Handle job, String tool) ->
          pointTo(
              job,
              call,
              "Nothing was started: %s is already at work in this folder, for: %s\n"
                  .formatted(tool, Reports.command(job)));
      case Admission.Elsewhere other -> throw heldBackBy(other);
      case Admission.NoRoom full -> throw call.noRoom(full);
    };
  }

  private static Admission admit(JobSpec spec, Args args, Call call) throws ToolFailure {
    IfRunning choice = requireNonNullElse(args.ifRunning(), IfRunning.JOIN);
    Optional<Admission.Rivalled> rival =
        choice == IfRunning.PARALLEL ? Optional.empty() : call.jobs().admissions().rival(spec);
    if (rival.isPresent() && choice == IfRunning.JOIN) {
      return rival.get();
    }
    Verdict.Allow allowed =
        call.require(new Action.Run(spec.command(), Path.of(spec.folder()), args.unsandboxed()));
    while (rival.isPresent()) {
      Handle old = rival.get().job();
      call.stop(old);
      rival = old.isRunning() ? Optional.empty() : call.jobs().admissions().rival(spec);
    }

    return call.jobs()
        .admissions()
        .start(
            spec.in(allowed.confinement()),
            choice == IfRunning.PARALLEL,
            args.limitSeconds() == null ? null : Waiting.seconds(args.limitSeconds()));
  }

  private static Result join(Handle job, Args args, Waiting waiting, Call call) {
    if (Boolean.TRUE.equals(args.tty()) && !job.spec().tty()) {
      return pointTo(
          job, call, "Nothing was started: this command already runs, without a terminal. ");
    }
    if (args.unsandboxed() != null && job.spec().confinement() != Confinement.NONE) {
      return pointTo(job, call, "Nothing was started: this command already runs, in the sandbox. ");
    }
    String remark = "This is not a new run: the call joined the job of: " + Reports.command(job);
    if (job.spec().kind() == JobSpec.Kind.DETACHED) {
      // The first time, that command returned at once; so it does now.
      return call.report(
          job, remark + "\nNo part of it ran again.", Waiting.NOT.on(job, call, false));
    }
    return call.report(
        job,
        remark + (args.limitSeconds() == null ? "" : "\nIts limit is unchanged."),
        waiting.on(job, call, false));
  }

  private static ToolFailure heldBackBy(Admission.Elsewhere other) {
    return new ToolFailure(
        "held back by another Belay",
        "Nothing was started: %s, as %s: %s\nYou cannot read or stop that job. Do other work or sleep, and then call again; or call with if_running: \"parallel\" if two at once do no harm."
            .formatted(
                other.tool() == null
                    ? "this command already runs"
                    : other.tool() + " is already at work in this folder",
                other.job().whose(),
                Reports.command(other.job().spec())));
  }

  private static Result pointTo(Handle job, Call call, String why) {
    Result report = call.report(job, why + CHOICES, "");
    return new Result(report.text(), true, "held back by job " + job.id(), null);
  }
}
