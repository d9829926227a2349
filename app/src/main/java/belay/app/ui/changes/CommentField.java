package belay.app.ui.changes;

import belay.app.ui.look.Controls;
import belay.app.ui.state.chat.Chat;
import belay.core.protocol.Diff;
import javafx.scene.control.TextField;

/** Takes a comment on a line, and adds it to the message that the user is writing. */
final class CommentField extends TextField {
  private String subject = "";

  CommentField(Chat chat, Runnable added) {
    getStyleClass().add("comment");
    Controls.steady(this);
    setAccessibleText("Comment on the line. Enter adds it to your message.");
    setOnAction(
        _ -> {
          if (!getText().isBlank()) {
            chat.outbox().append(subject + "\n" + getText().strip());
            clear();
          }
          added.run();
        });
    withdraw();
  }

  void aim(String path, Diff.Row row) {
    if (isFocused()) {
      return;
    }
    boolean removed = row.kind() == Diff.Kind.REMOVED;
    subject =
        "%s:%d%s\n> %s"
            .formatted(path, row.number(), removed ? " (removed)" : "", row.text().strip());
    setPromptText("Comment on " + (removed ? "removed line " : "line ") + row.number());
    setDisable(false);
  }

  /** A comment under way keeps its line, also while the agent changes the file again. */
  void withdraw() {
    if (getText().isEmpty() && !isFocused()) {
      setPromptText("Choose a line to comment on it");
      setDisable(true);
    }
  }
}
