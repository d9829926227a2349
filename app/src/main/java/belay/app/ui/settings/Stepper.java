package belay.app.ui.settings;

import belay.app.ui.look.Controls;
import java.util.function.IntConsumer;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * A whole number within limits, which is typed or stepped. What is not one goes back to the last.
 */
final class Stepper extends HBox {
  private final TextField field = Controls.steady(new TextField());
  private final int least;
  private final int most;
  private final IntConsumer changed;
  private int value;

  Stepper(String id, int least, int most, int value, IntConsumer changed) {
    this.least = least;
    this.most = most;
    this.changed = changed;
    getStyleClass().addAll("row", "stepper");
    field.setId(id);
    field.accessibleTextProperty().bind(accessibleTextProperty());
    field.setOnAction(_ -> step(0));
    field.focusedProperty().subscribe((_, _) -> step(0));
    getChildren()
        .addAll(
            Controls.iconButton(Feather.MINUS, "Less", () -> step(-1)),
            field,
            Controls.iconButton(Feather.PLUS, "More", () -> step(1)));
    show(value);
  }

  void show(int other) {
    value = other;
    field.setText(Integer.toString(other));
  }

  private void step(int by) {
    String typed = field.getText().strip();
    int before = value;
    long wanted = (typed.matches("-?\\d{1,18}") ? Long.parseLong(typed) : before) + by;
    show(wanted == before ? before : Math.clamp(wanted, least, most));
    if (value != before) {
      changed.accept(value);
    }
  }
}
