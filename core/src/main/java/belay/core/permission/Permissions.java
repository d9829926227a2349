package belay.core.permission;

import belay.core.conversation.Journal;
import belay.core.model.Cancellation;
import belay.core.protocol.Confinement;
import belay.core.protocol.Mode;
import belay.core.protocol.Question;
import belay.core.protocol.Refusal;
import belay.core.protocol.Request;
import belay.core.protocol.Rule;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One conversation's gate: applies the policy, and holds a call until the user has answered. */
public final class Permissions {
  private final Path project;
  private final Authority authority;
  private final Supplier<Mode> mode;
  private final Approvals approvals;

  private final Grants grants;
  private final boolean readOnly;

  public Permissions(
      Path project, Authority authority, Grants grants, Journal journal, Supplier<Mode> mode) {
    this.project = project;
    this.authority = authority;
    this.mode = mode;
    this.approvals = new Approvals(journal);
    this.grants = grants;
    readOnly = false;
  }

  private Permissions(Permissions parent, Approvals approvals, boolean readOnly) {
    project = parent.project;
    authority = parent.authority;
    mode = parent.mode;
    grants = parent.grants;
    this.approvals = approvals;
    this.readOnly = readOnly;
  }

  /** A gate that follows this one's mode, rules and answers, and asks in this conversation. */
  public Permissions forSubagent(String job, String name, boolean onlyReading) {
    return new Permissions(this, approvals.forSubagent(job, name), onlyReading);
  }

  /** Blocks while the user is asked. */
  public Verdict.Final decide(String call, Action action, Cancellation cancellation) {
    if (action instanceof Action.Fetch fetch && grants.hosts.contains(fetch.address().origin())) {
      return Verdict.Allow.FREELY;
    }
    try {
      Verdict.Final verdict = settle(call, judge(action), cancellation);
      if (action instanceof Action.Run run
          && verdict.equals(new Verdict.Allow(Confinement.ONLINE))) {
        boolean online = hasNetwork(call, run, cancellation);
        return cancellation.isCancelled()
            ? new Verdict.Refuse("The user interrupted.")
            : new Verdict.Allow(online ? Confinement.ONLINE : Confinement.OFFLINE);
      }
      return verdict;
    } catch (Refusal brokenRules) {
      return new Verdict.Refuse("Tell the user: " + brokenRules.getMessage());
    }
  }

  /** Plan mode reads more freely than Ask does, so one who only reads is still asked there. */
  private Verdict judge(Action action) {
    Mode now = mode.get();
    boolean restrained = readOnly && !(action instanceof Action.Fetch);
    Verdict verdict = new Policy(restrained ? Mode.PLAN : now, project, authority).judge(action);
    return readOnly
            && now == Mode.ASK
            && verdict instanceof Verdict.Allow allow
            && new Policy(now, project, authority).judge(action) instanceof Verdict.Ask ask
        ? new Verdict.Ask(ask.question(), allow)
        : verdict;
  }

  private Verdict.Final settle(String call, Verdict verdict, Cancellation cancellation) {
    return switch (verdict) {
      case Verdict.Final settled -> settled;
      case Verdict.Ask(Question question, Verdict.Allow then) -> {
        Approvals.Answer answer = approvals.ask(call, question, cancellation);
        if (answer.granted() && answer.always() && !question.always().isEmpty()) {
          authority.rules().add(project, question.always());
        } else if (answer.granted()) {
          question.always().forEach(this::keepHost);
        }
        String reason =
            answer.reason().isBlank()
                ? "The user said no. Do not try another way; ask what they want."
                : answer.reason();
        yield answer.granted() ? then : new Verdict.Refuse(reason);
      }
    };
  }

  private void keepHost(Rule offered) {
    if (offered instanceof Rule.Host(String origin)) {
      grants.hosts.add(origin);
    }
  }

  /** Blocks for the user's answer to the agent's own question, which no mode or rule gives. */
  public Approvals.Answer ask(String call, Question question, Cancellation cancellation) {
    return approvals.ask(call, question, cancellation);
  }

  public Mode mode() {
    return mode.get();
  }

  private boolean hasNetwork(String call, Action.Run run, Cancellation cancellation) {
    Boolean own = grants.network.get();
    if (own != null) {
      return own;
    }
    for (Rule rule : authority.rules().of(project)) {
      if (rule instanceof Rule.Network(boolean allowed)) {
        return allowed;
      }
    }
    String note =
        "Downloads and dev servers need it. With it, a command can also send the project's files anywhere, and reach this machine's ports.";
    var question =
        new Question(
            Question.Topic.NETWORK,
            "Let this project's commands use the network?",
            run.command(),
            note,
            null,
            List.of(new Rule.Network(true)));
    Approvals.Answer answer = approvals.ask(call, question, cancellation);
    if (answer.always()) {
      authority.rules().add(project, List.of(new Rule.Network(answer.granted())));
    } else if (!cancellation.isCancelled()) {
      grants.network.set(answer.granted());
    }
    return answer.granted();
  }

  public void answer(Request.Answer answer) {
    approvals.answer(
        answer.approval(),
        new Approvals.Answer(answer.granted(), answer.always(), answer.reason()));
  }

  public void setNetwork(boolean allowed) {
    grants.network.set(allowed);
  }

  /** The files under a folder that a search must pass over, since reading them would ask. */
  public Predicate<Path> offLimits(Path root) {
    Predicate<Path> secret = authority.territory(project).isSecret();
    return mode.get() == Mode.FULL || secret.test(root) ? _ -> false : secret;
  }
}
