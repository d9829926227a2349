package belay.core.process.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.process.Output;
import belay.core.process.ProcessTree;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A tree less bubblewrap's own two processes, which are signalled with the rest but not counted.
 *
 * @param helper how their command lines begin
 * @param covers what the shell waits for
 */
record SandboxedTree(ProcessTree tree, String helper, Covers covers) implements ProcessTree {
  /** A helper that is alone is about to exit. */
  private static final Duration FAREWELL = Duration.ofSeconds(1);

  @Override
  public Outcome awaitShell(Output output) {
    try {
      covers.putOn();
    } catch (IOException failure) {
      output.write(
          UTF_8.encode(
              "[Belay: the sandbox could not be finished: " + failure.getMessage() + "]\n"));
    }
    return tree.awaitShell(output);
  }

  @Override
  public boolean awaitEmpty(Output output, Duration patience) {
    return tree.awaitEmpty(output, patience)
        || (members().isEmpty() && tree.awaitEmpty(output, FAREWELL));
  }

  @Override
  public Set<Long> askToEnd() {
    return counted(tree::askToEnd);
  }

  @Override
  public Set<Long> kill() {
    return counted(tree::kill);
  }

  /** A command that is stopped before its shell has started still counts as one process. */
  private Set<Long> counted(Supplier<Set<Long>> signal) {
    List<Long> helpers = tree.members().stream().filter(this::isHelper).map(Member::pid).toList();
    Set<Long> reached = signal.get();
    Set<Long> own =
        reached.stream().filter(pid -> !helpers.contains(pid)).collect(Collectors.toSet());
    return own.isEmpty() ? reached.stream().limit(1).collect(Collectors.toSet()) : own;
  }

  @Override
  public List<Member> members() {
    return tree.members().stream().filter(member -> !isHelper(member)).toList();
  }

  /** One that is exiting has lost its arguments, and goes by its name. */
  private boolean isHelper(Member member) {
    return member.command().startsWith(helper) || member.command().equals("bwrap");
  }

  @Override
  public List<Integer> ports() {
    return tree.ports();
  }

  @Override
  public void type(String text) throws IOException {
    tree.type(text);
  }

  @Override
  public void resize(int columns, int rows) throws IOException {
    tree.resize(columns, rows);
  }

  @Override
  public void hangUp() {
    tree.hangUp();
  }

  @Override
  public void close() {
    tree.close();
  }
}
