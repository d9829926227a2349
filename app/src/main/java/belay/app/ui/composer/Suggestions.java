package belay.app.ui.composer;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import java.util.List;
import javafx.event.Event;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The list that floats over the composer. The focus stays in the text. */
final class Suggestions extends VBox {
  /**
   * One line of it.
   *
   * @param complete what Tab does
   * @param choose what Enter and a click do
   */
  record Item(String name, String detail, Runnable complete, Runnable choose) {}

  private static final int ROWS = 8;

  private List<Item> items = List.of();
  private String remark = "";
  private int chosen;
  private int top;

  Suggestions() {
    getStyleClass().add("suggestions");
    setAccessibleRole(AccessibleRole.LIST_VIEW);
    setAccessibleText("Suggestions");
    setManaged(false);
    setVisible(false);
    setOnScroll(
        scroll ->
            move(
                Math.clamp(
                        chosen - (int) Math.signum(scroll.getDeltaY()),
                        0,
                        Math.max(0, items.size() - 1))
                    - chosen));
  }

  /** Without items it shows the remark, and without either nothing. */
  void show(List<Item> offered, String instead) {
    boolean same = names(offered).equals(names(items));
    items = offered;
    remark = instead;
    move(same ? 0 : -chosen);
  }

  private static List<String> names(List<Item> items) {
    return items.stream().map(item -> item.name() + item.detail()).toList();
  }

  boolean hasItems() {
    return !items.isEmpty();
  }

  Item chosen() {
    return items.get(chosen);
  }

  void move(int rows) {
    chosen = Math.floorMod(chosen + rows, Math.max(1, items.size()));
    top = Math.clamp(top, Math.max(0, chosen - ROWS + 1), chosen);
    getChildren().clear();
    for (int i = top; i < Math.min(items.size(), top + ROWS); i++) {
      getChildren().add(row(items.get(i), i == chosen));
    }
    if (items.isEmpty()) {
      getChildren().add(Controls.row(label(remark, "muted")));
    }
    setVisible(hasItems() || !remark.isEmpty());
    // An unmanaged node's change does not reach its parent, which places it.
    getParent().requestLayout();
  }

  private static Node row(Item item, boolean current) {
    Label detail = Controls.elastic(label(item.detail(), "muted", "small"));
    // A folder is known by its end, and a sentence by its start.
    detail.setTextOverrun(
        item.detail().endsWith("/") ? OverrunStyle.CENTER_ELLIPSIS : OverrunStyle.ELLIPSIS);
    HBox row = styled(Controls.row(label(item.name(), "mono"), detail), "suggestion");
    Controls.mark(row, "current", current);
    row.setAccessibleRole(AccessibleRole.LIST_ITEM);
    row.setAccessibleText(item.name() + ", " + item.detail());
    row.setOnMousePressed(Event::consume);
    row.setOnMouseClicked(
        click -> {
          click.consume();
          item.choose().run();
        });
    return row;
  }
}
