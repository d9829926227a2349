package belay.core.job;

import belay.core.process.ProcessTree;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import belay.core.protocol.TerminalRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The user's shell. It starts and stops as any command does, but its output goes to no log. */
final class Terminal {
  private static final int BACKLOG = 32 * 1024;

  private final CommandWork work;
  private final ProcessTree tree;
  private final ByteArrayOutputStream unread = new ByteArrayOutputStream();
  private final CompletableFuture<Boolean> emptied = new CompletableFuture<>();
  private @Nullable Outcome end;
  private boolean closing;

  /** The shell and the helpers that its start-up files began. Empty until the first Enter. */
  private volatile Set<Long> furniture = Set.of();

  Terminal(Commands commands, JobSpec spec, Path script) throws IOException {
    work =
        commands.start(
            spec, script, this::printed, (launcher, command, _) -> launcher.start(command));
    tree = work.tree();
  }

  /** Blocks its own thread until the shell and all that it left behind are gone. */
  void run() {
    Work.Ended ended = work.await(this::printed);
    exited(ended.outcome());
    if (ended.leftovers() != null) {
      ended.leftovers().await(_ -> {});
    }
    emptied.complete(true);
  }

  private synchronized void printed(ByteBuffer bytes) {
    try {
      while (unread.size() >= BACKLOG && !closing) {
        wait();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    if (!closing) {
      byte[] copy = new byte[bytes.remaining()];
      bytes.get(copy);
      unread.writeBytes(copy);
      notifyAll();
    }
  }

  private synchronized void exited(Outcome outcome) {
    end = outcome;
    notifyAll();
  }

  synchronized TerminalRequest.Printed read() throws InterruptedException {
    while (unread.size() == 0 && end == null) {
      wait();
    }
    String bytes = Base64.getEncoder().encodeToString(unread.toByteArray());
    unread.reset();
    notifyAll();
    return new TerminalRequest.Printed(bytes, bytes.isEmpty() ? end : null);
  }

  void type(String text) throws IOException {
    if (furniture.isEmpty() && text.contains("\r")) {
      furniture = tree.members().stream().map(Member::pid).collect(Collectors.toSet());
    }
    tree.type(text);
  }

  void resize(int columns, int rows) throws IOException {
    tree.resize(Math.clamp(columns, 1, Short.MAX_VALUE), Math.clamp(rows, 1, Short.MAX_VALUE));
  }

  /** The shell's children. A daemon has left it, and is no reason to hesitate. */
  List<String> running() {
    return tree.members().stream()
        .filter(it -> !furniture.contains(it.pid()) && furniture.contains(it.parent()))
        .map(Member::command)
        .toList();
  }

  /** Completes with the processes that withstood it. */
  CompletableFuture<List<Member>> close(Outcome.Stopper by) {
    synchronized (this) {
      closing = true;
      notifyAll();
    }
    tree.hangUp();
    return Stop.begin(by, work, emptied, _ -> {}).survivors;
  }
}
