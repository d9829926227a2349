package belay.core.checkpoint;

import belay.core.checkpoint.store.Folder;
import belay.core.checkpoint.store.Ledger;
import belay.core.checkpoint.store.Mark;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import belay.core.storage.FileFaults;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Takes one conversation's snapshots, in order and in the background. It takes one by itself when
 * commands have run, and the turn and its jobs have ended.
 */
final class Snapshots {
  private final Folder folder;
  private final Ledger ledger;
  private final Set<String> jobs = ConcurrentHashMap.newKeySet();
  private CompletableFuture<?> last = CompletableFuture.completedFuture(true);
  private volatile long turn;
  private volatile boolean inTurn;
  private volatile String whyOpen = "";

  /** Whether commands may have run since the last snapshot. */
  private volatile boolean exposed;

  Snapshots(Folder folder, Ledger ledger) {
    this.folder = folder;
    this.ledger = ledger;
  }

  void apply(Update update) {
    switch (update.event()) {
      case Stored.TurnStarted _ -> {
        turn = update.seq();
        inTurn = true;
      }
      case Stored.TurnEnded _ -> {
        inTurn = false;
        settle();
      }
      case JobEvent.JobStarted job when job.spec().kind() != JobSpec.Kind.DAEMON ->
          jobs.add(job.job());
      case JobEvent.JobEnded job when jobs.remove(job.job()) -> settle();
      default -> {}
    }
  }

  private void settle() {
    if (exposed && isQuiet()) {
      var _ = take();
    }
  }

  private boolean isQuiet() {
    return !inTurn && jobs.isEmpty();
  }

  /** Never blocks. The result is the cause of its failure, if it fails. */
  synchronized CompletableFuture<Optional<String>> take() {
    long of = turn;
    CompletableFuture<Optional<String>> next =
        last.thenApplyAsync(
                _ -> takeNow(of),
                task -> Thread.ofPlatform().daemon().name("belay-checkpoint").start(task))
            .exceptionally(fault -> Optional.of("Belay has a fault: " + fault));
    last = next;
    return next.copy();
  }

  private Optional<String> takeNow(long of) {
    try {
      boolean running = !jobs.isEmpty();
      Mark.Taken taken = folder.snapshot();
      ledger.append(running ? List.of(taken, new Mark.Ran(taken.ended(), of)) : List.of(taken));
      exposed = running;
      settle();
      return Optional.empty();
    } catch (IOException failure) {
      return Optional.of(FileFaults.causeAndFile(failure));
    }
  }

  /** Commands may run from now on. */
  void expose() throws IOException {
    ledger.append(List.of(new Mark.Ran(Instant.now(), turn)));
    exposed = true;
  }

  /** The ledger up to this moment. Blocks for a snapshot if commands have run since the last. */
  List<Mark> marks() throws IOException {
    List<Mark> marks = ledger.read();
    if (Span.isOpen(marks)) {
      underWay().join();
      marks = ledger.read();
    }
    if (Span.isOpen(marks)) {
      closeIfQuiet().join();
      marks = ledger.read();
    }
    if (Span.isOpen(marks)) {
      try {
        marks.add(folder.snapshot());
      } catch (IOException failure) {
        // Edits and earlier commands can be undone without it.
        whyOpen = FileFaults.causeAndFile(failure);
      }
    }
    return marks;
  }

  /** Why the marks end without a snapshot after the last commands, if they do. */
  String whyOpen() {
    return whyOpen;
  }

  /** For commands whose Belay ended before it could take the snapshot after them. */
  private synchronized CompletableFuture<?> closeIfQuiet() {
    return isQuiet() ? take() : last;
  }

  synchronized CompletableFuture<?> underWay() {
    return last;
  }

  boolean isExposed() {
    return exposed;
  }

  long turn() {
    return turn;
  }
}
