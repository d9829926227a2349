package belay.app.ui.changes;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.show;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Banner;
import belay.app.ui.look.Choices;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Conversation;
import belay.core.protocol.Change;
import belay.core.protocol.Changes;
import belay.core.protocol.ReviewEvent;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;

/** What a conversation changed: the files above, the chosen one's diff below. */
public final class ChangesPanel extends VBox {
  private final Conversation conversation;
  private final Reviewing model;
  private final Label count = label("", "muted");
  private final Button offer = Controls.button("Undo…", this::offerUndo, "quiet");
  private final Choices<Boolean> choices;
  private final Label question = Controls.wrapped("", "strong", "question");
  private final Banner problem = new Banner(Feather.ALERT_TRIANGLE, "danger");
  private final Banner warnings = new Banner(Feather.ALERT_TRIANGLE, "warning");
  private final Banner undone;
  private final Label empty = Controls.wrapped("", "muted", "nothing");
  private final FileList files;
  private final DiffPane diff;
  private final UndoBar bar;

  /** The list is to have the keyboard as soon as it is there. */
  private boolean focusDue;

  public ChangesPanel(Chat chat) {
    conversation = chat.conversation();
    model = new Reviewing(chat);
    diff = new DiffPane(chat, model);
    files = new FileList(model, this::showChosen);
    bar = new UndoBar(model, conversation);
    undone =
        new Banner(
            Feather.ROTATE_CCW, "accent", Controls.button("Bring back…", this::offerRedo, "quiet"));
    choices =
        Choices.of(
            List.of(false, true),
            ofTurn -> ofTurn ? "Last turn" : "Conversation",
            model.isOfTurn(),
            model::showTurn);
    choices.setMaxWidth(USE_PREF_SIZE);
    VBox top = styled(new VBox(choices, question, problem, warnings, undone, empty), "top");
    top.setMinHeight(USE_PREF_SIZE);
    files.maxHeightProperty().bind(heightProperty().multiply(0.45).subtract(80));
    files.setMinHeight(60);
    files.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            diff.focus();
          }
        });
    setVgrow(diff, Priority.ALWAYS);
    getStyleClass().add("changes");
    getChildren().addAll(top, files, diff, bar);
    setMinSize(0, 0);
    Controls.whileShown(this, this::subscribe);
    // The user may have changed files elsewhere.
    Controls.onReturn(
        this,
        () -> {
          if (isVisible()) {
            refresh();
          }
        });
  }

  private Subscription subscribe() {
    return Subscription.combine(
        model.watch(this::draw),
        conversation.watch(bar::draw),
        conversation.footprint().watch(this::refresh),
        visibleProperty().subscribe(this::refresh));
  }

  /** A look may take a snapshot, so the count on the tab alone waits for the turn's end. */
  private void refresh() {
    if (isVisible() || !conversation.isWorking()) {
      model.refresh();
    }
  }

  /** How many files have changed, for the panel's tab. */
  public Label count() {
    return count;
  }

  /** For the header, while this panel is on show. */
  public Button action() {
    return offer;
  }

  public void focus() {
    if (files.isVisible()) {
      files.requestFocus();
    } else {
      choices.focus();
    }
  }

  /** Closes the preview, if one is open. */
  public void cancel() {
    model.preview().ifPresent(_ -> model.cancel());
  }

  public void offerRedo(String undo) {
    focusDue = true;
    model.offerRedo(undo);
  }

  private void offerRedo() {
    conversation.footprint().lastUndo().ifPresent(last -> offerRedo(last.undo()));
  }

  private void offerUndo() {
    focusDue = true;
    model.offerUndo();
  }

  private void showChosen() {
    files.chosen().ifPresent(diff::show);
  }

  private void draw() {
    Changes changes = model.changes();
    boolean previewing = model.preview().isPresent();
    boolean any = changes.total() > 0;
    boolean opened = previewing && !bar.isVisible();
    focusDue |=
        Controls.hasFocus(this) && (bar.isVisible() != previewing || files.isVisible() != any);
    if (!model.isRedo()) {
      count.setText(any ? Integer.toString(changes.total()) : "");
    }
    String what = model.isOfTurn() ? "the last turn" : "this conversation";
    question.setText(
        model.isRedo()
            ? "Bring these files back to how they were?"
            : "Undo the changes of " + what + "?");
    empty.setText(
        previewing
            ? "There is nothing left to take back."
            : "Files that " + what + " has changed appear here, to review and undo.");
    problem.say(model.problem());
    warnings.say(Visible.text(String.join("\n", warningsOf(changes))));
    undone.say(
        conversation
            .footprint()
            .lastUndo()
            .filter(last -> !previewing && !last.notice().isEmpty())
            .map(last -> Visible.text(last.text()))
            .orElse(""));
    show(offer, any && !previewing);
    show(choices, !previewing);
    show(question, previewing);
    show(empty, !any);
    show(files, any);
    show(diff, any);
    files.draw();
    if (opened
        && files.chosen().filter(change -> change.clash() == Change.Clash.OVERLAPS).isEmpty()) {
      files.toTop();
    }
    bar.draw();
    if (focusDue && !model.isBusy()) {
      focusDue = false;
      focus();
    }
  }

  private List<String> warningsOf(Changes changes) {
    List<String> all = new ArrayList<>(changes.warnings());
    if (model.preview().isPresent() && !changes.movedHead().isEmpty()) {
      all.add(changes.movedHead());
    }
    if (changes.total() > changes.files().size()) {
      all.add(
          "Only the first %d of %d files are listed."
              .formatted(changes.files().size(), changes.total()));
    }
    conversation.footprint().lastUndo().map(ReviewEvent.Undone::failures).ifPresent(all::addAll);
    return all;
  }
}
