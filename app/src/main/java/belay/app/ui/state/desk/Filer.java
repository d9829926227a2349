package belay.app.ui.state.desk;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.ui.state.Watched;
import belay.app.ui.state.chat.Draft;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.fold.Row;
import belay.core.protocol.Filing;
import belay.core.protocol.Overview;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import belay.core.protocol.TurnEnd;
import belay.core.protocol.Worktree;
import belay.core.protocol.WorktreeRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the user can do with a desk's conversations as wholes. */
public final class Filer extends Watched {
  /** An archiving or a deletion that waits for the user's word, with what it would end. */
  public record Pending(
      Summary conversation,
      boolean deletes,
      Filing.Work work,
      Optional<WorktreeRequest.Removal> worktree) {
    boolean discards() {
      return worktree.filter(it -> it.totalUnsaved() > 0).isPresent();
    }
  }

  private final Client client;
  private final Desk desk;
  private Optional<Pending> pending = Optional.empty();

  Filer(Client client, Desk desk) {
    this.client = client;
    this.desk = desk;
  }

  /** The engine asks the model only once for each conversation, and a failure is of no concern. */
  public void suggestTitles(BooleanSupplier wanted) {
    client.onNews(
        (id, event) -> {
          if (event.equals(new Stored.TurnEnded(TurnEnd.DONE)) && wanted.getAsBoolean()) {
            client.ask(new Overview.SuggestTitle(id), _ -> {}, _ -> {});
          }
        });
  }

  public void rename(String id, String title) {
    client.ask(new Filing.Rename(id, title), desk.summaries()::note, desk::report);
  }

  /** Shows a fork. If it is from just before a message, that is its draft. */
  public void fork(String id, Row.@Nullable Message message) {
    client.ask(
        new Filing.Fork(id, message == null ? null : message.seq()),
        fork ->
            desk.openNew(
                fork,
                message == null ? Draft.EMPTY : new Draft(message.text(), message.attachments())),
        desk::report);
  }

  public void unarchive(String id) {
    client.ask(new Filing.Unarchive(id), desk.summaries()::note, desk::report);
  }

  /** Asks first if that would end anything. */
  public void archive(Summary conversation) {
    propose(conversation, false);
  }

  /** Always asks first. */
  public void delete(Summary conversation) {
    propose(conversation, true);
  }

  private void propose(Summary conversation, boolean deletes) {
    client.ask(
        new Filing.PreviewEnd(conversation.id()),
        work ->
            findRemoval(
                conversation,
                deletes,
                removal -> propose(new Pending(conversation, deletes, work, removal))),
        desk::report);
  }

  private void propose(Pending proposal) {
    Filing.Work work = proposal.work();
    if (proposal.deletes()
        || work.turn()
        || !work.jobs().isEmpty()
        || proposal.worktree().isPresent()) {
      pending = Optional.of(proposal);
      changed();
    } else {
      carryOut(proposal);
    }
  }

  /** A worktree goes with its last conversation. Archiving spares one with uncommitted work. */
  private void findRemoval(
      Summary conversation, boolean deletes, Consumer<Optional<WorktreeRequest.Removal>> then) {
    Worktree worktree = conversation.worktree();
    if (worktree == null
        || desk.summaries()
            .all()
            .anyMatch(
                other ->
                    worktree.equals(other.worktree())
                        && !other.id().equals(conversation.id())
                        && (deletes || !other.archived()))) {
      then.accept(Optional.empty());
      return;
    }
    client.ask(
        new WorktreeRequest.PreviewRemoval(conversation.id()),
        removal ->
            then.accept(Optional.of(removal).filter(it -> deletes || it.totalUnsaved() == 0)),
        _ -> then.accept(Optional.empty()));
  }

  public Optional<Pending> pending() {
    return pending;
  }

  public void confirm() {
    pending.ifPresent(this::carryOut);
    cancel();
  }

  public void cancel() {
    pending = Optional.empty();
    changed();
  }

  private void carryOut(Pending proposal) {
    String id = proposal.conversation().id();
    Runnable delete = () -> client.ask(new Filing.Delete(id), _ -> desk.forget(id), desk::report);
    if (proposal.discards()) {
      String seen = proposal.worktree().orElseThrow().id();
      client.ask(
          new WorktreeRequest.RemoveWorktree(id, true, seen), _ -> delete.run(), desk::report);
    } else if (proposal.deletes()) {
      delete.run();
    } else {
      client.ask(
          new Filing.Archive(id),
          archived -> {
            desk.summaries().note(archived);
            desk.leave(id);
          },
          desk::report);
    }
  }

  /** The file is on the window's machine, wherever the engine is. */
  public void export(String id, Filing.Format format, Path file) {
    client.ask(
        new Filing.Export(id, format),
        document -> Thread.startVirtualThread(() -> write(document.text(), file)),
        desk::report);
  }

  private void write(String text, Path file) {
    try {
      Files.write(file, text.getBytes(UTF_8));
    } catch (IOException failure) {
      client.post(() -> desk.report("Could not export to " + file + ": " + failure + "."));
    }
  }
}
