package belay.core.job;

import belay.core.process.Output;
import belay.core.process.ProcessTree;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import belay.core.protocol.Outcome.Stopper;
import belay.core.secret.Mask;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A command until its shell exits and then, as the next job's work, whatever outlives that. */
final class CommandWork implements Work {
  /** The tail of a pipeline or process substitution, about to exit, is not worth a job. */
  private static final Duration STRAGGLERS = Duration.ofMillis(40);

  private static final Duration GRACE = Duration.ofSeconds(2);
  private static final Duration CLIENT_GRACE = Duration.ofSeconds(15);
  private static final Pattern CLIENT =
      Pattern.compile(
          "(?:(?:\"[^\"]*|\\S*)[/\\\\])?(docker|docker-compose|podman|nerdctl|kubectl|ssh|systemd-run|wsl)(?:\\.exe)?\"?(?: .*)?");

  private final ProcessTree tree;
  private final Mask mask;
  private final Set<Long> reached = new HashSet<>();
  private @Nullable String client;
  private boolean shellExited;

  CommandWork(ProcessTree tree, Mask mask) {
    this.tree = tree;
    this.mask = mask;
  }

  ProcessTree tree() {
    return tree;
  }

  @Override
  public Ended await(Output log) {
    Output output =
        bytes -> {
          mask.apply(bytes);
          log.write(bytes);
        };
    Outcome outcome = new Outcome.Gone();
    if (shellExited) {
      while (!tree.awaitEmpty(output, Duration.ofDays(1))) {}
    } else {
      outcome = tree.awaitShell(output);
      shellExited = true;
      if (!tree.awaitEmpty(output, STRAGGLERS)) {
        return new Ended(outcome, this);
      }
    }
    tree.close();
    return new Ended(outcome, null);
  }

  @Override
  public synchronized Duration askToEnd(Stopper by) {
    for (Member member : tree.members()) {
      Matcher program = CLIENT.matcher(member.command());
      client = program.matches() ? program.group(1) : client;
    }
    reached.addAll(tree.askToEnd());
    return client == null ? GRACE : CLIENT_GRACE;
  }

  @Override
  public synchronized void kill() {
    reached.addAll(tree.kill());
  }

  @Override
  public synchronized Optional<Outcome> stopped(Stopper by) {
    return reached.isEmpty()
        ? Optional.empty()
        : Optional.of(new Outcome.Stopped(by, reached.size(), client));
  }

  @Override
  public List<Member> members() {
    return tree.members();
  }

  @Override
  public List<Integer> ports() {
    return tree.ports();
  }

  @Override
  public void type(String text) throws IOException {
    tree.type(text);
  }
}
