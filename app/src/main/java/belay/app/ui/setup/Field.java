package belay.app.ui.setup;

import belay.app.ui.look.Controls;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A field with its caption, and beside that whatever goes with it. */
final class Field extends VBox {

  Field(String caption, Node field, Node... beside) {
    super(6);
    Label label = Controls.label(caption, "strong");
    label.setLabelFor(field);
    HBox top = Controls.row(Controls.elastic(label));
    top.getChildren().addAll(beside);
    getChildren().addAll(top, field);
  }

  static <T extends TextInputControl> T input(T input, String id, String prompt) {
    input.setId(id);
    input.setPromptText(prompt);
    return Controls.steady(input);
  }
}
