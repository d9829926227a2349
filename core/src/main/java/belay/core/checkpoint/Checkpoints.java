package belay.core.checkpoint;

import belay.core.checkpoint.store.Folder;
import belay.core.checkpoint.store.Ledger;
import belay.core.checkpoint.store.Mark;
import belay.core.checkpoint.store.State;
import belay.core.conversation.Journal;
import belay.core.git.GitHead;
import belay.core.model.Cancellation;
import belay.core.model.Patience;
import belay.core.protocol.Live;
import belay.core.protocol.Mode;
import belay.core.protocol.ReviewEvent;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import belay.core.storage.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one conversation's ledger. An edit is recorded with its own before and after, and waits for
 * nothing. Commands are bracketed by snapshots: one as the turn starts, which the first command
 * waits for, and one when the turn and its jobs have ended.
 */
public final class Checkpoints {
  public interface Edit {
    void write() throws IOException;
  }

  /** Without the last snapshot nothing is lost, but later changes count as uncertain too. */
  private static final Duration PATIENCE_AT_EXIT = Duration.ofSeconds(1);

  private static final Duration NOTICEABLE = Duration.ofSeconds(1);

  private final Folder folder;
  private final Ledger ledger;
  private final Journal journal;
  private final Supplier<Mode> mode;
  private final Snapshots snapshots;

  /** Subagents edit side by side, and no edit may come between another's before and after. */
  private final Object editing = new Object();

  private @Nullable CompletableFuture<Optional<String>> opening;

  /** What has been done once for this turn, and need not be again. */
  private final Set<Once> done = new HashSet<>();

  private enum Once {
    HEAD,
    COMMAND,
    EDIT_FAILURE
  }

  /** Follows the journal from now on. No job may be running. */
  public Checkpoints(Folder folder, Journal journal, Supplier<Mode> mode) {
    this.folder = folder;
    this.ledger = folder.ledger(journal.id());
    this.journal = journal;
    this.mode = mode;
    this.snapshots = new Snapshots(folder, ledger);
    journal.subscribe(Long.MAX_VALUE, this::apply);
  }

  private void apply(Update update) {
    snapshots.apply(update);
    if (update.event() instanceof Stored.TurnStarted) {
      start(mode.get() != Mode.PLAN);
    }
  }

  private synchronized void start(boolean mayChange) {
    done.clear();
    opening = mayChange ? snapshots.take() : null;
  }

  /** The first time in a turn, blocks until its snapshot is there. False if cancelled before. */
  public boolean beforeCommand(Cancellation cancellation) {
    CompletableFuture<Optional<String>> taking;
    synchronized (this) {
      if (done.contains(Once.COMMAND)) {
        return true;
      }
      opening = opening != null ? opening : snapshots.take();
      taking = opening.copy();
    }
    Optional<String> failure;
    try (var _ = cancellation.onCancel(() -> taking.complete(Optional.empty()))) {
      failure = await(taking);
    }
    if (!cancellation.isCancelled() && isFirst(Once.COMMAND)) {
      failure
          .or(this::expose)
          .ifPresent(why -> fail("What this turn's commands change cannot be undone: " + why));
    }
    return !cancellation.isCancelled();
  }

  private Optional<String> await(CompletableFuture<Optional<String>> taking) {
    if (Patience.isDoneWithin(NOTICEABLE, taking)) {
      return taking.join();
    }
    journal.emit(new Live.AwaitingCheckpoint(true));
    Optional<String> failure = taking.join();
    journal.emit(new Live.AwaitingCheckpoint(false));
    return failure;
  }

  private Optional<String> expose() {
    try {
      noteHead();
      snapshots.expose();
      return Optional.empty();
    } catch (IOException failure) {
      return Optional.of(FileFaults.causeAndFile(failure));
    }
  }

  /** Makes an edit to a real path, and records it with the folders that it creates. */
  public void edit(Path file, Edit edit) throws IOException {
    synchronized (editing) {
      record(file, edit);
    }
  }

  private void record(Path file, Edit edit) throws IOException {
    Instant began = Instant.now();
    Map<String, State> before = new LinkedHashMap<>();
    try {
      before.put(folder.nameOf(file), folder.look(folder.nameOf(file)));
      for (Path above = file.getParent();
          above != null && Files.notExists(above, LinkOption.NOFOLLOW_LINKS);
          above = above.getParent()) {
        before.put(folder.nameOf(above), State.ABSENT);
      }
    } catch (IOException failure) {
      failEdit(failure);
    }
    edit.write();
    try {
      List<Mark> marks = new ArrayList<>();
      for (Map.Entry<String, State> old : before.entrySet()) {
        State after = folder.look(old.getKey());
        marks.add(
            new Mark.Edited(
                began, Instant.now(), old.getKey(), old.getValue(), after, snapshots.turn()));
      }
      ledger.append(marks);
      noteHead();
    } catch (IOException failure) {
      failEdit(failure);
    }
  }

  private void noteHead() throws IOException {
    if (isFirst(Once.HEAD)) {
      ledger.append(
          GitHead.of(folder.root()).map(head -> new Mark.Head(snapshots.turn(), head)).stream()
              .toList());
    }
  }

  private void failEdit(IOException failure) {
    if (isFirst(Once.EDIT_FAILURE)) {
      fail("An edit of this turn cannot be undone: " + FileFaults.causeAndFile(failure));
    }
  }

  private void fail(String text) {
    journal.record(new ReviewEvent.CheckpointFailed("No checkpoint. " + text + "."));
  }

  private synchronized boolean isFirst(Once what) {
    return done.add(what);
  }

  List<Mark> marks() throws IOException {
    return snapshots.marks();
  }

  String whyOpen() {
    return snapshots.whyOpen();
  }

  /** Waits a moment for the snapshot after the last commands, if one is due. */
  public void finish() {
    if (snapshots.isExposed()) {
      Patience.isDoneWithin(PATIENCE_AT_EXIT, snapshots.underWay());
    }
  }

  /** Blocks until nothing more is written. That is soon, once the vault is closed. */
  public void close() {
    snapshots.underWay().join();
  }

  Folder folder() {
    return folder;
  }

  Ledger ledger() {
    return ledger;
  }
}
