package belay.app.ui.worktree;

import belay.app.ui.state.Watched;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Diff;
import belay.core.protocol.Reply;
import belay.core.protocol.Summary;
import belay.core.protocol.Words;
import belay.core.protocol.Worktree;
import belay.core.protocol.WorktreeRequest;
import belay.core.protocol.WorktreeRequest.Delivery;
import belay.core.protocol.WorktreeRequest.Removal;
import java.util.Optional;
import java.util.function.Consumer;

/** What the user is doing with a conversation's worktree. */
public final class WorktreeState extends Watched {
  private final Desk desk;
  private final Chat chat;
  private boolean there = true;
  private boolean busy;
  private Optional<WorktreeRequest.Finding> proposal = Optional.empty();
  private String news = "";
  private String fault = "";

  public WorktreeState(Desk desk, Chat chat) {
    this.desk = desk;
    this.chat = chat;
  }

  Optional<Worktree> worktree() {
    return desk.summaries().find(chat.id()).map(Summary::worktree);
  }

  /** It can be deleted from outside at any time. */
  void look() {
    if (worktree().isPresent()) {
      desk.client()
          .ask(
              new WorktreeRequest.FindWorktree(chat.id()),
              found -> {
                there = found.there();
                changed();
              },
              _ -> {});
    }
  }

  void proposeBringingBack() {
    ask(new WorktreeRequest.PreviewBringBack(chat.id()), this::propose, () -> {});
  }

  private void propose(Delivery delivery) {
    boolean empty = delivery.total() == 0 && delivery.left().isEmpty();
    proposal = empty ? Optional.empty() : Optional.of(delivery);
    news = empty ? "There is nothing to bring back." : "";
  }

  void bringBack(Delivery delivery) {
    ask(
        new WorktreeRequest.BringBack(chat.id(), delivery.id(), delivery.clashes() > 0),
        _ ->
            done(
                "Brought back " + Words.count(delivery.total() - delivery.clashes(), "file") + "."),
        () -> renew(new WorktreeRequest.PreviewBringBack(chat.id())));
  }

  void proposeRemoval() {
    ask(new WorktreeRequest.PreviewRemoval(chat.id()), it -> proposal = Optional.of(it), () -> {});
  }

  void remove(Removal removal) {
    ask(
        new WorktreeRequest.RemoveWorktree(chat.id(), true, removal.id()),
        _ -> done(""),
        () -> renew(new WorktreeRequest.PreviewRemoval(chat.id())));
  }

  void restore() {
    ask(new WorktreeRequest.RestoreWorktree(chat.id()), _ -> done(""), () -> {});
  }

  /** Nothing, for a file that has no diff or cannot be read. */
  void readDiff(WorktreeRequest.Incoming file, Consumer<Optional<Diff>> then) {
    desk.client()
        .ask(
            new WorktreeRequest.ReadIncoming(chat.id(), file),
            read -> then.accept(Optional.ofNullable(read.diff())),
            _ -> then.accept(Optional.empty()));
  }

  /** After a refusal, the user sees how things stand now, under its reason. */
  private void renew(WorktreeRequest<? extends WorktreeRequest.Finding> preview) {
    desk.client()
        .ask(
            preview,
            fresh -> {
              proposal = proposal.map(_ -> fresh);
              changed();
            },
            _ -> {});
  }

  private void done(String words) {
    proposal = Optional.empty();
    news = words;
  }

  private <R extends Reply> void ask(
      WorktreeRequest<R> request, Consumer<R> then, Runnable afterRefusal) {
    if (busy) {
      return;
    }
    busy = true;
    fault = "";
    changed();
    desk.client()
        .ask(
            request,
            reply -> {
              then.accept(reply);
              answered();
            },
            reason -> {
              fault = reason;
              afterRefusal.run();
              answered();
            });
  }

  private void answered() {
    busy = false;
    look();
    changed();
  }

  /** Returns whether a proposal was on show. */
  public boolean cancel() {
    boolean open = isProposing();
    done("");
    fault = "";
    changed();
    return open;
  }

  public boolean isProposing() {
    return proposal.isPresent();
  }

  Optional<WorktreeRequest.Finding> proposal() {
    return proposal;
  }

  boolean isThere() {
    return there;
  }

  boolean isBusy() {
    return busy;
  }

  String news() {
    return news;
  }

  String fault() {
    return fault;
  }
}
