package belay.core.permission;

import belay.core.protocol.Confinement;
import belay.core.protocol.Diff;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Mode;
import belay.core.protocol.Question;
import belay.core.protocol.Rule;
import belay.core.protocol.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The rules of each mode, for one project at one moment. */
record Policy(Mode mode, Path project, Authority authority) {
  private static final Verdict PLANNING =
      new Verdict.Refuse(
          "Plan mode only reads. Describe what you would do; the user can change the mode.");

  Verdict judge(Action action) {
    return switch (action) {
      case Action.StopForeign(String command, String owner) ->
          ask(Question.about(command, "Stop this job of the conversation \"" + owner + "\"?"));
      case Action.Run run when Harm.endsBelay(run.command()) ->
          new Verdict.Refuse(
              "That would also end Belay, and with it every job. Stop a job by its id, with job_kill.");
      case Action _ when mode == Mode.FULL -> Verdict.Allow.FREELY;
      case Action.Read(Path file) -> read(file);
      case Action.ReadBundled(Path file) ->
          territory().isSecret().test(file) ? read(file) : Verdict.Allow.FREELY;
      case Action.Fetch fetch -> fetch(fetch);
      case Action.Write(Path file, Diff diff) -> write(file, diff);
      case Action.Run run -> new CommandPolicy(this, run).judge();
      case Action.UseTool use -> useTool(use);
      case Action.Type(JobSpec job, String text) -> type(job, text);
    };
  }

  private Verdict read(Path file) {
    if (territory().isSecret().test(file)) {
      return ask(
          Question.about(file.toString(), "Read this file?")
              .noting("It may hold credentials, and the model would see them."));
    }
    // A sandboxed command could read it as well.
    boolean free = file.startsWith(project) || (mode != Mode.ASK && hasSandbox());
    return free
        ? Verdict.Allow.FREELY
        : ask(Question.about(file.toString(), "Read this file outside the project?"));
  }

  /** A URL can carry anything that the model has read, so even Plan and Auto ask. */
  private Verdict fetch(Action.Fetch fetch) {
    var rule = new Rule.Host(fetch.address().origin());
    String note =
        (fetch.redirected() ? "A redirect leads here. " : "")
            + "A yes covers this host for the conversation.";
    return rules().contains(rule)
        ? Verdict.Allow.FREELY
        : ask(
            Question.about(fetch.address().url(), "Fetch pages from " + rule.origin() + "?")
                .noting(note)
                .offering(List.of(rule)));
  }

  private Verdict write(Path file, Diff diff) {
    if (mode == Mode.PLAN) {
      return PLANNING;
    }
    if (!file.startsWith(project)) {
      return ask(
          Question.about(file.toString(), "Change this file outside the project?").showing(diff));
    }
    var question =
        Question.about(project.relativize(file).toString(), "Change this file?").showing(diff);
    if (!territory().isOrdinary(file)) {
      return ask(question.noting("Other programs may act on it, outside any sandbox."));
    }
    boolean free = mode == Mode.AUTO || rules().contains(new Rule.Edits());
    return free ? Verdict.Allow.FREELY : ask(question.offering(List.of(new Rule.Edits())));
  }

  /** What is typed into a shell is a command, so no rule for the job's own command covers it. */
  private Verdict type(JobSpec job, String text) {
    if (mode == Mode.PLAN) {
      return PLANNING;
    }
    Optional<String> harm = Harm.beyondUndo(text);
    boolean free = mode == Mode.AUTO && job.confinement() != Confinement.NONE && harm.isEmpty();
    return free
        ? Verdict.Allow.FREELY
        : ask(
            Question.about(text, "Type this into " + Words.headline(job.command(), 60) + "?")
                .noting(harm.orElse("")));
  }

  /** A server's claim never spares the question. It only keeps Plan mode from refusing outright. */
  private Verdict useTool(Action.UseTool use) {
    if (mode == Mode.PLAN && !use.claimsReadOnly()) {
      return PLANNING;
    }
    var rule = new Rule.Tool(use.server(), use.tool());
    return rules().contains(rule)
        ? Verdict.Allow.FREELY
        : ask(
            Question.about(use.arguments(), "Call " + rule.describe() + "?")
                .noting(
                    use.claimsReadOnly()
                        ? "The server says that it only reads. Belay cannot check that."
                        : "It works outside the sandbox.")
                .offering(List.of(rule)));
  }

  private static Verdict ask(Question question) {
    return new Verdict.Ask(question, Verdict.Allow.FREELY);
  }

  boolean hasSandbox() {
    return authority.sandboxTrouble(project).isEmpty();
  }

  Territory territory() {
    return authority.territory(project);
  }

  List<Rule> rules() {
    return authority.rules().of(project);
  }
}
