package belay.app.ui.sidebar;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;

import belay.app.ui.look.Controls;
import belay.app.ui.state.desk.Filer;
import belay.core.protocol.Summary;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks for a conversation's new title. */
final class RenameCard extends VBox {
  private final TextField title;

  RenameCard(Filer filer, Summary conversation, Runnable close) {
    title = Controls.steady(new TextField(conversation.title()));
    title.setAccessibleText("Title");
    title.setPromptText("The first message");
    Runnable rename =
        () -> {
          filer.rename(conversation.id(), title.getText());
          close.run();
        };
    title.setOnAction(_ -> rename.run());
    getStyleClass().addAll("sheet", "rename");
    getChildren()
        .addAll(
            label("Rename", "strong"),
            title,
            Controls.row(
                Controls.spacer(), button("Cancel", close), button("Rename", rename, "primary")));
  }

  void focus() {
    title.requestFocus();
    title.selectAll();
  }
}
