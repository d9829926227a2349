package belay.app.ui.composer;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.look.PickList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The list that floats over the composer. */
final class Suggestions extends VBox {
  /**
   * One line of it.
   *
   * @param complete what Tab does
   * @param choose what Enter and a click do
   */
  record Item(String name, String detail, Runnable complete, Runnable choose) {}

  private static final int ROWS = 8;

  final PickList<Item> items = new PickList<>("Suggestions", Cell::new, it -> it.choose().run());
  private final Label remark = label("", "muted");

  Suggestions() {
    getStyleClass().add("suggestions");
    setManaged(false);
    setVisible(false);
    items
        .prefHeightProperty()
        .bind(
            items
                .fixedCellSizeProperty()
                .multiply(Bindings.min(ROWS, Bindings.size(items.getItems()))));
  }

  /** Without items it shows the remark, and without either nothing. */
  void show(List<Item> offered, String instead) {
    boolean same = names(offered).equals(names(items.getItems()));
    int chosen = items.getSelectionModel().getSelectedIndex();
    items.getItems().setAll(offered);
    items.choose(same ? chosen : 0);
    remark.setText(instead);
    Node content = offered.isEmpty() ? remark : items;
    if (!getChildren().contains(content)) {
      getChildren().setAll(content);
      applyCss();
    }
    setVisible(!offered.isEmpty() || !instead.isEmpty());
    // An unmanaged node's change does not reach its parent, which places it.
    getParent().requestLayout();
  }

  private static List<String> names(List<Item> items) {
    return items.stream().map(item -> item.name() + item.detail()).toList();
  }

  private static final class Cell extends ListCell<Item> {
    @Override
    protected void updateItem(@Nullable Item item, boolean empty) {
      super.updateItem(item, empty);
      setGraphic(item == null ? null : row(item));
      setAccessibleText(item == null ? null : item.name() + ", " + item.detail());
    }

    private static Node row(Item item) {
      Label detail = Controls.elastic(label(item.detail(), "muted", "small"));
      // A folder is known by its end, and a sentence by its start.
      detail.setTextOverrun(
          item.detail().endsWith("/") ? OverrunStyle.CENTER_ELLIPSIS : OverrunStyle.ELLIPSIS);
      return styled(Controls.row(label(item.name(), "mono"), detail), "suggestion");
    }
  }
}
