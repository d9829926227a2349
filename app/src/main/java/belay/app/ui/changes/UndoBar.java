package belay.app.ui.changes;

import belay.app.ui.look.Controls;
import belay.app.ui.state.fold.Conversation;
import belay.core.protocol.Changes;
import belay.core.protocol.Words;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/** The foot of a preview: what is not covered, the offer to stop what still runs, and the act. */
final class UndoBar extends VBox {
  private final Reviewing model;
  private final Conversation conversation;
  private final CheckBox stop = new CheckBox();
  private final Button undo;

  UndoBar(Reviewing model, Conversation conversation) {
    this.model = model;
    this.conversation = conversation;
    undo = Controls.button("", this::undo, "primary");
    stop.setMnemonicParsing(false);
    stop.setWrapText(true);
    stop.setMinHeight(USE_PREF_SIZE);
    getStyleClass().add("undo-bar");
    getChildren()
        .addAll(
            Controls.wrapped(Changes.COVERAGE, "small", "muted"),
            stop,
            Controls.row(Controls.spacer(), Controls.button("Cancel", model::cancel), undo));
    setMinHeight(USE_PREF_SIZE);
  }

  private void undo() {
    model.undo(stop.isVisible() && stop.isSelected());
  }

  void draw() {
    if (!isVisible()) {
      stop.setSelected(true);
    }
    Controls.show(this, model.preview().isPresent());
    long files = model.preview().map(Preview::files).orElse(0L);
    String verb = model.isRedo() ? "Bring back" : "Undo";
    undo.setText(files == 0 ? verb : verb + " " + Words.count(files, "file"));
    undo.setDisable(files == 0);
    List<String> jobs = model.changes().jobs();
    String running =
        jobs.size() == 1
            ? "“" + Words.headline(jobs.getFirst(), 40) + "”"
            : jobs.size() + " running jobs";
    String turn = jobs.isEmpty() ? "the turn" : "the turn and " + running;
    stop.setText("First stop " + (conversation.isWorking() ? turn : running));
    Controls.show(stop, conversation.isWorking() || !jobs.isEmpty());
  }
}
