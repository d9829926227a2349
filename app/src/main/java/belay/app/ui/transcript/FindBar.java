package belay.app.ui.transcript;

import static belay.app.ui.look.Controls.iconButton;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.Sought;
import java.util.function.LongSupplier;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The field of a search in the conversation: Enter for the next match, Shift+Enter to go back. */
final class FindBar extends HBox {
  private final TextField field = Controls.elastic(Controls.steady(new TextField()));
  private final Finder finder;
  private final LongSupplier inSight;

  /** A search begins near the event that is in sight. */
  FindBar(Finder finder, LongSupplier inSight, Runnable close) {
    this.finder = finder;
    this.inSight = inSight;
    Label status = Controls.rigid(Controls.label("", "small", "muted", "find-status"));
    field.setPromptText("Find in this conversation");
    field.setAccessibleText(field.getPromptText());
    field.textProperty().subscribe((_, text) -> finder.search(text, inSight.getAsLong()));
    field.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    getStyleClass().addAll("row", "find-bar");
    getChildren()
        .addAll(
            field,
            status,
            iconButton(Feather.CHEVRON_UP, "Previous match (Shift+Enter)", () -> step(-1)),
            iconButton(Feather.CHEVRON_DOWN, "Next match (Enter)", () -> step(1)),
            iconButton(Feather.X, Shortcut.STOP.after("Close"), close));
    finder.watch(() -> status.setText(finder.status()));
  }

  /** With the text of the last search, ready to be typed over. */
  void resume() {
    seek(new Sought(field.getText(), inSight.getAsLong()));
  }

  void seek(Sought sought) {
    field.setText(sought.text());
    finder.search(field.getText(), sought.seq());
    focus();
  }

  void focus() {
    field.requestFocus();
    field.selectAll();
  }

  private void pressed(KeyEvent key) {
    if (key.getCode() == KeyCode.ENTER) {
      key.consume();
      step(key.isShiftDown() ? -1 : 1);
    }
  }

  private void step(int direction) {
    field.requestFocus();
    finder.step(direction);
  }
}
