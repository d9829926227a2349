package belay.core.process.posix;

import belay.core.process.Output;
import belay.core.process.ProcessTree;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The processes that carry one mark. */
final class PosixTree implements ProcessTree {
  /** The pace of a census when no exit can be watched for, as when descriptors have run out. */
  private static final Duration BLIND = Duration.ofMillis(20);

  /** On macOS a process cannot be watched once it has begun to exit, nor yet be reaped. */
  private static final Duration EXITING = Duration.ofMillis(1);

  /** A watched member can also leave the family alive, by shedding its mark. */
  private static final Duration WATCHING = Duration.ofSeconds(5);

  private final Kernel kernel;
  private final Mark mark;
  private final int shell;
  private final Channel channel;
  private final Runnable afterShell;

  PosixTree(Kernel kernel, Mark mark, int shell, Channel channel, Runnable afterShell) {
    this.kernel = kernel;
    this.mark = mark;
    this.shell = shell;
    this.channel = channel;
    this.afterShell = afterShell;
  }

  @Override
  public Outcome awaitShell(Output output) {
    Optional<Outcome> outcome = Libc.reapIfExited(shell);
    while (outcome.isEmpty()) {
      if (!awaitExit(shell, output, WATCHING)) {
        mark.review();
      }
      outcome = Libc.reapIfExited(shell);
    }
    channel.drain(output);
    afterShell.run();
    return outcome.get();
  }

  @Override
  public boolean awaitEmpty(Output output, Duration patience) {
    long start = System.nanoTime();
    for (var member = mark.anyMember(); member.isPresent(); member = mark.anyMember()) {
      Duration left = patience.minusNanos(System.nanoTime() - start);
      if (!left.isPositive()) {
        return false;
      }
      mark.review();
      awaitExit(member.getAsInt(), output, Collections.min(List.of(left, WATCHING)));
    }
    channel.drain(output);
    return true;
  }

  private boolean awaitExit(int pid, Output output, Duration patience) {
    int exit = kernel.watchExit(pid);
    if (exit < 0) {
      boolean exiting = exit == -Libc.ESRCH;
      channel.pumpUntil(-1, exiting ? EXITING : BLIND, output);
      return exiting;
    }
    try {
      return channel.pumpUntil(exit, patience, output);
    } finally {
      Libc.close(exit);
    }
  }

  @Override
  public Set<Long> askToEnd() {
    return mark.askToEnd();
  }

  @Override
  public Set<Long> kill() {
    return mark.kill();
  }

  @Override
  public List<Member> members() {
    return mark.members().stream().flatMap(pid -> describe(pid).stream()).toList();
  }

  /** A member that the system will not describe, as under {@code hidepid}, is still counted. */
  private Optional<Member> describe(int pid) {
    return kernel
        .describe(pid)
        .or(
            () ->
                mark.kinship(pid) == Family.Kinship.MEMBER
                    ? Optional.of(new Member(pid, 0, "(hidden)", 0))
                    : Optional.empty());
  }

  @Override
  public List<Integer> ports() {
    return kernel.ports(mark.members());
  }

  @Override
  public void type(String text) throws IOException {
    channel.type(text);
  }

  @Override
  public void resize(int columns, int rows) throws IOException {
    channel.resize(columns, rows);
  }

  @Override
  public void hangUp() {
    mark.signal(shell, Libc.SIGHUP);
  }

  @Override
  public void close() {
    channel.close();
    mark.close();
  }
}
