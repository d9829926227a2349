package belay.app.ui.changes;

import belay.app.ui.look.Ticker;
import belay.app.ui.state.Watched;
import belay.app.ui.state.chat.Chat;
import belay.core.protocol.Change;
import belay.core.protocol.Changes;
import belay.core.protocol.Reply;
import belay.core.protocol.Review;
import belay.core.protocol.Scope;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The changes on show, kept up to date except while they are the preview of an undo. */
final class Reviewing extends Watched {
  private static final int MOST_LISTED = 5000;
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(300);
  private static final Changes NONE = new Changes(List.of(), 0, List.of(), "", List.of());

  private final Chat chat;
  private boolean ofTurn;
  private Scope scope = new Scope.Since(0);
  private Changes changes = NONE;
  private @Nullable Preview preview;
  private String problem = "";

  /** Counts the questions to the engine, so that only the answer to the last is taken. */
  private int asked;

  private boolean looking;
  private boolean due;
  private boolean busy;

  Reviewing(Chat chat) {
    this.chat = chat;
  }

  /** Looks again, but not more often than the engine answers. */
  void refresh() {
    due = true;
    if (!looking && preview == null && !busy && chat.conversation().footprint().isTouched()) {
      look(chosenScope(), () -> {});
    }
  }

  private Scope chosenScope() {
    return ofTurn ? chat.conversation().footprint().lastTurn() : new Scope.Since(0);
  }

  private void look(Scope wanted, Runnable then) {
    int question = ++asked;
    looking = true;
    due = false;
    chat.client()
        .ask(
            new Review.ListChanges(chat.id(), wanted, 0, MOST_LISTED),
            answer ->
                settle(
                    question,
                    () -> {
                      scope = wanted;
                      changes = answer;
                      then.run();
                    }),
            reason -> settle(question, () -> problem = reason));
  }

  private void settle(int question, Runnable take) {
    if (question == asked) {
      busy = false;
      take.run();
      changed();
      Ticker.after(BETWEEN_LOOKS, () -> rest(question));
    }
  }

  private void rest(int question) {
    looking &= question != asked;
    if (due) {
      refresh();
    }
  }

  void showTurn(boolean only) {
    ofTurn = only;
    cancel();
  }

  /** Drops the preview, if there is one, and looks at once. */
  void cancel() {
    problem = "";
    if (chat.conversation().footprint().isTouched()) {
      look(chosenScope(), () -> preview = null);
    }
  }

  void offerUndo() {
    problem = "";
    offer(chosenScope(), _ -> {});
  }

  void offerRedo(String undo) {
    problem = "";
    offer(new Scope.OfUndo(undo), _ -> {});
  }

  private void offer(Scope wanted, Consumer<Preview> adjust) {
    busy = true;
    look(
        wanted,
        () -> {
          preview = new Preview(changes);
          adjust.accept(preview);
        });
  }

  /** Ticks all of them, unless all are ticked. */
  void toggle(List<Change> some) {
    preview()
        .ifPresent(
            ticks -> {
              boolean on = !some.stream().allMatch(ticks::isTicked);
              some.forEach(change -> ticks.tick(change, on));
              changed();
            });
  }

  void undo(boolean stopWork) {
    preview()
        .map(Preview::ids)
        .filter(ids -> !ids.isEmpty())
        .ifPresent(ids -> act(new Review.Undo(chat.id(), scope, ids, stopWork)));
  }

  /** What would discard someone else's work goes through a preview, which says so. */
  void revert(Change change) {
    if (change.clash() == Change.Clash.OVERLAPS) {
      offer(scope, Preview::clear);
    } else {
      act(new Review.Undo(chat.id(), scope, List.of(change.id()), false));
    }
  }

  void revertHunk(Change change, int hunk) {
    act(new Review.RevertHunk(chat.id(), scope, change.path(), change.id(), hunk));
  }

  private void act(Review<Reply.Done> request) {
    if (busy) {
      return;
    }
    busy = true;
    asked++;
    changed();
    chat.client()
        .ask(
            request,
            _ -> cancel(),
            reason -> {
              problem = reason;
              if (preview == null) {
                look(scope, () -> {});
              } else {
                offer(scope, _ -> {});
              }
            });
  }

  List<Item> items() {
    var files = changes.files().stream();
    return Item.grouped(preview == null ? files : files.flatMap(Preview::choices), isRedo());
  }

  Changes changes() {
    return changes;
  }

  Scope scope() {
    return scope;
  }

  Optional<Preview> preview() {
    return Optional.ofNullable(preview);
  }

  boolean isOfTurn() {
    return ofTurn;
  }

  boolean isRedo() {
    return scope instanceof Scope.OfUndo;
  }

  boolean isBusy() {
    return busy;
  }

  /** Why the last thing asked for was refused; empty if it was not. */
  String problem() {
    return problem;
  }
}
