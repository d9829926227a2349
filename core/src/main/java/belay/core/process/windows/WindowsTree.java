package belay.core.process.windows;

import belay.core.process.Output;
import belay.core.process.ProcessTree;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The processes of one Job Object. */
final class WindowsTree implements ProcessTree {
  /** The pace of a census when a member cannot be opened, and so its exit not be watched for. */
  private static final Duration BLIND = Duration.ofMillis(10);

  /** A terminal draws a moment after a program has written. */
  private static final Duration DRAWING = Duration.ofMillis(100);

  private static final Duration LAST_FRAME = Duration.ofSeconds(2);

  private final JobObject job;
  private final WindowsProcess shell;
  private final Channel channel;
  private final @Nullable PseudoConsole console;
  private final Runnable afterShell;

  WindowsTree(
      JobObject job,
      WindowsProcess shell,
      Channel channel,
      @Nullable PseudoConsole console,
      Runnable afterShell) {
    this.job = job;
    this.shell = shell;
    this.channel = channel;
    this.console = console;
    this.afterShell = afterShell;
  }

  @Override
  public Outcome awaitShell(Output output) {
    while (!channel.pumpUntil(List.of(shell.handle()), Duration.ofDays(1), output)) {}
    int code = shell.closeAfter(WindowsProcess::exitCode);
    channel.drain(console == null ? Duration.ZERO : DRAWING, output);
    afterShell.run();
    return new Outcome.Exited(code);
  }

  @Override
  public boolean awaitEmpty(Output output, Duration patience) {
    long start = System.nanoTime();
    for (List<Long> pids = job.census(); !pids.isEmpty(); pids = job.census()) {
      Duration left = patience.minusNanos(System.nanoTime() - start);
      if (!left.isPositive()) {
        return false;
      }
      List<Handle> watched =
          job.open(pids.subList(0, 1)).stream().map(WindowsProcess::handle).toList();
      try {
        Duration wait = watched.isEmpty() ? Collections.min(List.of(left, BLIND)) : left;
        channel.pumpUntil(watched, wait, output);
      } finally {
        watched.forEach(Handle::close);
      }
    }
    if (console != null) {
      console.close();
    }
    channel.drain(console == null ? Duration.ZERO : LAST_FRAME, output);
    return true;
  }

  /** With Ctrl-C. If nobody has a console to hear it in, waiting would gain nothing. */
  @Override
  public Set<Long> askToEnd() {
    List<Long> pids = job.census();
    List<WindowsProcess> held = job.open(pids);
    try {
      if (held.isEmpty() || !CtrlC.press(held.stream().map(WindowsProcess::pid).toList())) {
        job.terminate();
      }
    } finally {
      held.forEach(WindowsProcess::close);
    }
    return Set.copyOf(pids);
  }

  @Override
  public Set<Long> kill() {
    List<Long> pids = job.census();
    job.terminate();
    return Set.copyOf(pids);
  }

  @Override
  public List<Member> members() {
    return job.open(job.census()).stream()
        .map(process -> process.closeAfter(WindowsProcess::describe))
        .toList();
  }

  @Override
  public List<Integer> ports() {
    return ListeningPorts.of(Set.copyOf(job.census()));
  }

  @Override
  public void type(String text) throws IOException {
    terminal().type(text);
  }

  @Override
  public void resize(int columns, int rows) throws IOException {
    terminal().resize(columns, rows);
  }

  /** Closing a console sends its programs the event that closing its window would. */
  @Override
  public void hangUp() {
    if (console != null) {
      console.close();
    }
  }

  private PseudoConsole terminal() throws IOException {
    if (console == null) {
      throw new IOException("it has no terminal");
    }
    return console;
  }

  @Override
  public void close() {
    job.close();
    shell.close();
    channel.close();
    if (console != null) {
      console.close();
    }
  }
}
