package belay.core.job;

import belay.core.process.ProcessTree;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import belay.core.protocol.TerminalRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** The user's shell. It starts and stops as any command does, but its output goes to no log. */
final class Terminal {
  private final CommandWork work;
  private final ProcessTree tree;
  private final Backlog backlog;
  private final CompletableFuture<Boolean> emptied = new CompletableFuture<>();
  private volatile int rows = 1;
  private volatile String conversation = "";

  /** The shell and the helpers that its start-up files began. Empty until the first Enter. */
  private volatile Set<Long> furniture = Set.of();

  Terminal(Commands commands, JobSpec spec, Path script, boolean distant) throws IOException {
    backlog = new Backlog(distant);
    work =
        commands.start(
            spec, script, backlog::add, (launcher, command, _) -> launcher.start(command));
    tree = work.tree();
  }

  /** Blocks its own thread until the shell and all that it left behind are gone. */
  void run() {
    Work.Ended ended = work.await(backlog::add);
    backlog.end(ended.outcome());
    if (ended.leftovers() != null) {
      ended.leftovers().await(_ -> {});
    }
    emptied.complete(true);
  }

  TerminalRequest.Printed read(long from) throws InterruptedException {
    return backlog.read(from, rows);
  }

  void assign(String to) {
    conversation = to;
  }

  /** Empty once a client has seen it end. */
  Optional<TerminalRequest.Shell> describe(String name) {
    return backlog.isReadToItsEnd()
        ? Optional.empty()
        : Optional.of(new TerminalRequest.Shell(name, conversation, !running().isEmpty()));
  }

  void type(String text) throws IOException {
    if (furniture.isEmpty() && text.contains("\r")) {
      furniture = tree.members().stream().map(Member::pid).collect(Collectors.toSet());
    }
    tree.type(text);
  }

  void resize(int columns, int rows) throws IOException {
    this.rows = Math.clamp(rows, 1, Short.MAX_VALUE);
    tree.resize(Math.clamp(columns, 1, Short.MAX_VALUE), this.rows);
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
    backlog.release();
    tree.hangUp();
    return Stop.begin(by, work, emptied, _ -> {}).survivors;
  }
}
