package belay.app.ui.look;

import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** A field with its status and arrows: Enter for the next match, Shift+Enter for the one before. */
public abstract class SearchRow extends HBox {
  protected final TextField field = Controls.elastic(Controls.steady(new TextField()));
  protected final Label status = Controls.label("", "small", "muted");

  @SuppressWarnings("this-escape") // Its listeners run only once it is in use.
  protected SearchRow(String prompt) {
    field.setPromptText(prompt);
    field.setAccessibleText(prompt);
    field.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    getStyleClass().add("row");
    getChildren()
        .addAll(
            field,
            status,
            Controls.iconButton(Feather.CHEVRON_UP, "Previous match (Shift+Enter)", () -> go(true)),
            Controls.iconButton(Feather.CHEVRON_DOWN, "Next match (Enter)", () -> go(false)));
  }

  protected abstract void step(boolean backwards);

  private void pressed(KeyEvent key) {
    if (key.getCode() == KeyCode.ENTER) {
      key.consume();
      go(key.isShiftDown());
    }
  }

  private void go(boolean backwards) {
    field.requestFocus();
    step(backwards);
  }
}
