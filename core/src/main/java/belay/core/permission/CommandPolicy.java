package belay.core.permission;

import belay.core.protocol.Confinement;
import belay.core.protocol.Mode;
import belay.core.protocol.Question;
import belay.core.protocol.Rule;
import belay.core.protocol.Words;
import belay.core.shell.Part;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Whether a command runs, and where, in any mode but full access. */
record CommandPolicy(Policy policy, Action.Run run) {
  /** Whether it has the network is settled afterwards. */
  private static final Verdict.Allow SANDBOXED = new Verdict.Allow(Confinement.ONLINE);

  /** Each part costs a few looks at the disk. */
  private static final int MOST_PARTS = 200;

  private static final Verdict NOT_KNOWN_TO_READ =
      new Verdict.Refuse(
          "Plan mode only reads, and Belay cannot tell that this command does. Use read_file, grep and glob, or a plain ls or git log.");

  Verdict judge() {
    return policy.mode() == Mode.PLAN ? whilePlanning() : whileWorking();
  }

  private Verdict whilePlanning() {
    if (policy.hasSandbox()) {
      return new Verdict.Allow(Confinement.READ_ONLY);
    }
    boolean reads = parts().filter(parts -> parts.stream().allMatch(this::onlyReads)).isPresent();
    return reads ? Verdict.Allow.FREELY : NOT_KNOWN_TO_READ;
  }

  private Verdict whileWorking() {
    boolean confines = policy.mode() == Mode.AUTO && policy.hasSandbox();
    Optional<String> reasonToLeave =
        Optional.ofNullable(run.unsandboxed())
            .map(reason -> "The agent's reason: " + Words.headline(reason, 300))
            .or(() -> confines ? Obstacles.to(run, policy.project()) : Optional.empty());
    boolean sandboxed = confines && reasonToLeave.isEmpty();
    Verdict.Allow allow = sandboxed ? SANDBOXED : Verdict.Allow.FREELY;
    Question question = question(confines && !sandboxed).noting(reasonToLeave.orElse(""));
    Optional<String> harm = Harm.beyondUndo(run.command());
    if (harm.isPresent()) {
      return new Verdict.Ask(question.noting((harm.get() + " " + question.note()).strip()), allow);
    }
    if (sandboxed) {
      return allow;
    }
    List<Rule> rules = policy.rules();
    var coverage = new Coverage(this::onlyReads);
    boolean readingIsFree = policy.mode() == Mode.AUTO && !confines;
    Predicate<Part> covered =
        part ->
            (readingIsFree && onlyReads(part))
                || rules.stream().anyMatch(rule -> coverage.covers(rule, part));
    Optional<List<Part>> open =
        parts().map(parts -> parts.stream().filter(covered.negate()).toList());
    return open.filter(List::isEmpty).isPresent()
        ? allow
        : new Verdict.Ask(question.offering(open.map(coverage::rulesFor).orElse(List.of())), allow);
  }

  /**
   * None if the command cannot be told apart, or leaves the project, where its rules do not hold.
   */
  private Optional<List<Part>> parts() {
    return policy
        .authority()
        .dialect()
        .parts(run.command(), run.folder())
        .filter(parts -> parts.size() <= MOST_PARTS)
        .filter(
            parts -> parts.stream().allMatch(part -> part.folder().startsWith(policy.project())));
  }

  private boolean onlyReads(Part part) {
    Territory territory = policy.territory();
    boolean holdsSecrets =
        territory.isTooWide()
            || territory.secrets().stream().anyMatch(path -> path.startsWith(policy.project()));
    return !holdsSecrets && Readers.onlyReads(part, path -> path.startsWith(policy.project()));
  }

  private Question question(boolean leavesSandbox) {
    String where = run.folder().equals(policy.project()) ? "" : " in " + run.folder();
    return Question.about(
        run.command(),
        "Run this command" + where + (leavesSandbox ? " outside the sandbox?" : "?"));
  }
}
