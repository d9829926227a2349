package belay.app.ui.worktree;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Visible;
import belay.core.protocol.Words;
import belay.core.protocol.WorktreeRequest;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** Says what removing a worktree would end and lose, before it does. */
final class RemovalCard extends VBox {
  private final Button cancel;

  RemovalCard(WorktreeState model, WorktreeRequest.Removal removal) {
    cancel = Controls.button("Cancel", model::cancel);
    getStyleClass().addAll("sheet", "removal");
    setMaxHeight(USE_PREF_SIZE);
    getChildren().add(Controls.wrapped("Remove this worktree?", "strong"));
    getChildren().addAll(Losses.of(removal));
    if (!removal.sharers().isEmpty()) {
      warn("Also at work in it: " + Words.some(removal.sharers()));
    }
    if (!removal.jobs().isEmpty()) {
      List<String> jobs =
          removal.jobs().stream().map(it -> "“" + Words.headline(it, 40) + "”").toList();
      warn("Stops " + Words.count(jobs.size(), "job") + ": " + Words.some(jobs));
    }
    Button remove =
        Controls.button(
            removal.totalUnsaved() > 0 ? "Discard and remove" : "Remove worktree",
            () -> model.remove(removal),
            "stop");
    getChildren().add(Controls.row(Controls.spacer(), cancel, remove));
  }

  @Override
  public void requestFocus() {
    cancel.requestFocus();
  }

  private void warn(String text) {
    getChildren().add(Controls.wrapped(Visible.text(text), "small", "warning"));
  }
}
