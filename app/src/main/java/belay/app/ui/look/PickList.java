package belay.app.ui.look;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** What fits a text as it is typed. The focus stays in the text, from where the arrows choose. */
public final class PickList<T> extends ListView<T> {
  private final Predicate<T> isHeading;

  public PickList(String name, Supplier<ListCell<T>> cells, Consumer<T> clicked) {
    this(name, cells, clicked, _ -> false);
  }

  /** The arrows pass over headings. Each has an item after it. */
  public PickList(
      String name, Supplier<ListCell<T>> cells, Consumer<T> clicked, Predicate<T> isHeading) {
    this.isHeading = isHeading;
    getStyleClass().add("picks");
    setAccessibleText(name);
    setFocusTraversable(false);
    setMinHeight(0);
    VBox.setVgrow(this, Priority.ALWAYS);
    setCellFactory(
        _ -> {
          ListCell<T> cell = cells.get();
          cell.setPrefWidth(0);
          // The list would take the focus.
          cell.addEventFilter(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
          cell.setOnMouseClicked(
              click -> {
                click.consume();
                Optional.ofNullable(cell.getItem()).ifPresent(clicked);
              });
          return cell;
        });
  }

  /** Makes a field to stand over it. */
  public TextField field(String prompt) {
    TextField field = Controls.steady(new TextField());
    field.setPromptText(prompt);
    field.setAccessibleText(prompt);
    field.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (takes(key.getCode())) {
            key.consume();
          }
        });
    return field;
  }

  /** With none of them chosen. */
  public void offer(List<T> items) {
    getItems().setAll(items);
    getSelectionModel().clearSelection();
    scrollTo(0);
  }

  public Optional<T> chosen() {
    return Optional.ofNullable(getSelectionModel().getSelectedItem());
  }

  public void choose(int index) {
    choose(index, 1);
  }

  /** Returns whether it is an arrow, and there is anything to choose. */
  public boolean takes(KeyCode key) {
    boolean taken = (key == KeyCode.DOWN || key == KeyCode.UP) && !getItems().isEmpty();
    if (taken) {
      int from = getSelectionModel().getSelectedIndex();
      choose(key == KeyCode.DOWN ? from + 1 : Math.max(from, 0) - 1, key == KeyCode.DOWN ? 1 : -1);
    }
    return taken;
  }

  /** Goes round at the ends. */
  private void choose(int index, int direction) {
    if (getItems().isEmpty()) {
      return;
    }
    int at = Math.floorMod(index, getItems().size());
    if (isHeading.test(getItems().get(at))) {
      choose(at + direction, direction);
    } else {
      getSelectionModel().select(at);
      Controls.bringIntoSight(this, at == 1 ? 0 : at);
    }
  }
}
