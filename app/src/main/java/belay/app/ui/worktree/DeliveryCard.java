package belay.app.ui.worktree;

import belay.app.ui.look.Controls;
import belay.app.ui.look.DiffView;
import belay.app.ui.look.EvenRows;
import belay.app.ui.look.Visible;
import belay.core.protocol.Diff;
import belay.core.protocol.Words;
import belay.core.protocol.WorktreeRequest.Delivery;
import belay.core.protocol.WorktreeRequest.Incoming;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The files that bringing back would change in the project, with the chosen one's diff. */
final class DeliveryCard extends VBox {
  private final WorktreeState model;
  private final EvenRows<Incoming> files = new EvenRows<>(26, 5);
  private final StackPane diff = Controls.styled(new StackPane(), "incoming-diff");

  DeliveryCard(WorktreeState model, Delivery delivery) {
    this.model = model;
    int count = delivery.total() - delivery.clashes();
    getStyleClass().addAll("sheet", "delivery");
    getChildren()
        .add(
            Controls.wrapped(
                "Bring " + Words.count(count, "file") + " into your project?", "strong"));
    if (delivery.clashes() > 0) {
      say(
          "Your own work clashes in "
              + Words.count(delivery.clashes(), "file")
              + ". Make the two sides agree and come back, or keep yours and bring back the rest.",
          "warning");
    } else {
      say("They arrive as uncommitted changes. Your own changes and git's index stay.", "muted");
    }
    if (!delivery.left().isEmpty()) {
      say("Cannot be brought back: " + Visible.line(Words.some(delivery.left())), "warning");
    }
    if (delivery.total() > delivery.files().size()) {
      say("Only the first " + delivery.files().size() + " are listed.", "muted");
    }

    files.getStyleClass().add("incoming");
    files.setAccessibleText("Files to bring back");
    files.setMinHeight(USE_PREF_SIZE);
    files.setCellFactory(_ -> new FileCell());
    files.getItems().setAll(delivery.files());
    files.getSelectionModel().selectedItemProperty().subscribe((_, file) -> read(file));
    files.getSelectionModel().selectFirst();
    setVgrow(diff, Priority.ALWAYS);
    diff.setMinHeight(0);
    diff.setPrefHeight(0);
    Button go =
        Controls.button(
            delivery.clashes() > 0 ? "Keep mine, bring the rest" : "Bring back",
            () -> model.bringBack(delivery),
            delivery.clashes() > 0 ? "confirm" : "primary");
    go.setDisable(delivery.total() == 0);
    getChildren()
        .addAll(
            files,
            diff,
            Controls.row(Controls.spacer(), Controls.button("Cancel", model::cancel), go));
  }

  @Override
  public void requestFocus() {
    files.requestFocus();
  }

  private void say(String text, String tone) {
    getChildren().add(Controls.wrapped(text, "small", tone));
  }

  private void read(@Nullable Incoming file) {
    if (file != null) {
      model.readDiff(
          file,
          found -> {
            if (file.equals(files.getSelectionModel().getSelectedItem())) {
              diff.getChildren().setAll(view(file, found));
            }
          });
    }
  }

  private static Node view(Incoming file, Optional<Diff> found) {
    return found
        .filter(it -> !it.rows().isEmpty())
        .<Node>map(it -> new DiffView(it, file.path()))
        .orElseGet(
            () ->
                Controls.label(
                    found.isPresent() ? "No line changes." : "Binary, or too large for a diff.",
                    "small",
                    "muted"));
  }

  private static final class FileCell extends ListCell<Incoming> {
    FileCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Incoming file, boolean empty) {
      super.updateItem(file, empty);
      if (file == null) {
        setGraphic(null);
        setAccessibleText("");
        return;
      }
      String words = file.verdict() + (file.remark().isEmpty() ? "" : ": " + file.remark());
      setAccessibleText(file.path() + ", " + words);
      setGraphic(
          Controls.row(
              Controls.elastic(Controls.label(Visible.line(file.path()), "mono")),
              Controls.label(words, "small", file.clashes() ? "warning" : "muted")));
    }
  }
}
