package belay.app.ui.worktree;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Branching;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Offers a new conversation a worktree, and says what it would start from. */
public final class WorktreeChoice extends VBox {
  public WorktreeChoice(Branching model) {
    CheckBox box = new CheckBox("Work in a separate git worktree");
    box.setOnAction(_ -> model.want(box.isSelected()));
    Label note = Controls.wrapped("", "small", "note");
    getStyleClass().add("worktree-choice");
    getChildren().addAll(box, note);
    Runnable draw =
        () -> {
          box.setSelected(model.isWanted());
          Controls.mark(note, "refused", !model.obstacle().isEmpty());
          note.setText(
              model.head().isEmpty()
                  ? model.obstacle()
                  : "It starts from "
                      + Visible.line(model.head())
                      + ", on a branch of its own. Uncommitted changes and ignored files stay behind.");
        };
    Controls.whileShown(this, () -> model.watch(draw));
  }
}
