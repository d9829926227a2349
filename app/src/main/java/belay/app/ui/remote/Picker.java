package belay.app.ui.remote;

import belay.app.ui.look.Controls;
import belay.app.ui.look.PickList;
import belay.app.ui.look.Shortcut;
import belay.app.ui.look.Visible;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A field over a list of names, lying over the window. The arrows choose, and Enter acts. */
abstract class Picker extends StackPane {
  final PickList<String> list;
  final TextField field;
  final Button action = Controls.button("", this::act, "primary");
  private final Label status = Controls.flowing(Controls.wrapped("", "status"));
  private @Nullable Node focusBefore;

  Picker(String title, String prompt, Feather icon) {
    list = new PickList<>(title, () -> new Cell(icon), this::choose);
    field = list.field(prompt);
    field.setOnAction(_ -> list.chosen().ifPresentOrElse(this::choose, this::act));
    status.setMinHeight(USE_PREF_SIZE);
    Node foot =
        Controls.styled(
            Controls.row(Controls.spacer(), Controls.button("Cancel", this::close), action), "bar");
    VBox sheet =
        Controls.styled(
            new VBox(
                Controls.label(title, "strong", "title"),
                Controls.styled(new StackPane(field), "entry"),
                list,
                status,
                foot),
            "palette",
            "picker");
    sheet.setAccessibleRole(AccessibleRole.DIALOG);
    sheet.setAccessibleText(title);
    getStyleClass().add("veil");
    getChildren().add(sheet);
    setMinSize(0, 0);
    Shortcut.STOP.bind(this, this::close);
    Controls.whileShown(
        this, () -> getScene().focusOwnerProperty().subscribe((_, _) -> keepFocus()));
  }

  /** A name of the list was clicked, or entered. */
  abstract void choose(String name);

  /** The main button was pressed, or Enter with no name chosen. */
  abstract void act();

  final void showOver(Scene scene) {
    focusBefore = scene.getFocusOwner();
    ((Pane) scene.getRoot()).getChildren().add(this);
    field.requestFocus();
    field.end();
  }

  final void close() {
    if (getParent() instanceof Pane window) {
      window.getChildren().remove(this);
      Optional.ofNullable(focusBefore).ifPresent(Node::requestFocus);
    }
  }

  private void keepFocus() {
    if (getScene() != null && !Controls.hasFocus(this)) {
      Platform.runLater(field::requestFocus);
    }
  }

  final void hint(String text) {
    tell(text, "hint");
  }

  final void say(String text) {
    tell(text, "news");
  }

  final void complain(String text) {
    tell(text, "failed");
  }

  private void tell(String text, String kind) {
    status.setText(text);
    Controls.mark(status, "hint", kind.equals("hint"));
    Controls.mark(status, "failed", kind.equals("failed"));
  }

  final void fill(String text) {
    field.setText(text);
    field.end();
  }

  private static final class Cell extends ListCell<String> {
    private final FontIcon icon;

    Cell(Feather shape) {
      icon = new FontIcon(shape);
    }

    @Override
    protected void updateItem(@Nullable String name, boolean empty) {
      super.updateItem(name, empty);
      setText(name == null ? null : Visible.line(name));
      setGraphic(name == null ? null : icon);
    }
  }
}
