package belay.app.ui.asking;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Scroller;
import belay.app.ui.look.Visible;
import belay.app.ui.state.fold.Conversation;
import belay.core.protocol.TodoList;
import belay.core.protocol.TodosSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The agent's to-do list, for as long as some of it is left. It folds to the item under way. */
public final class TodoCard extends VBox {
  private final Conversation conversation;
  private final VBox items = Controls.styled(new VBox(), "todo-items");
  private final Scroller list = new Scroller(items);
  private final FontIcon chevron = new FontIcon();
  private final Button toggle = Controls.button("", this::toggle, "quiet");
  private final Label current = Controls.elastic(Controls.label("", "muted"));
  private List<TodosSet.Item> shown = List.of();
  private Optional<Boolean> opened = Optional.empty();
  private boolean crowded;

  public TodoCard(Conversation conversation) {
    this.conversation = conversation;
    toggle.setGraphic(chevron);
    getStyleClass().add("todos");
    getChildren().addAll(Controls.row(toggle, current), list);
    Controls.whileShown(this, () -> conversation.watch(this::draw));
  }

  /** Where room is short, the list is folded unless the user has opened it. */
  public void setCrowded(boolean crowded) {
    this.crowded = crowded;
    draw();
  }

  private void toggle() {
    opened = Optional.of(!list.isVisible());
    draw();
  }

  private void draw() {
    TodoList todos = conversation.todos();
    if (!todos.items().equals(shown)) {
      shown = todos.items();
      items.getChildren().setAll(shown.stream().map(TodoCard::row).toList());
      // A long list follows the work down.
      list.setVvalue((double) todos.completed() / Math.max(1, shown.size() - 1));
    }

    // A question needs the room more.
    boolean asking = conversation.approval().isPresent();
    Controls.show(this, !todos.isFinished() && !(asking && crowded));
    boolean listed = opened.orElse(!crowded) && !asking;
    Controls.show(list, listed);
    toggle.setDisable(asking);
    chevron.setIconCode(listed ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
    toggle.setText("To do · " + todos.progress());
    toggle.setAccessibleText(toggle.getText() + (listed ? ", open" : ", folded"));
    current.setText(listed ? "" : underWay());
  }

  private String underWay() {
    return shown.stream()
        .filter(item -> item.status() == TodosSet.Status.IN_PROGRESS)
        .map(item -> Visible.line(item.text()))
        .findFirst()
        .orElse("");
  }

  private static Node row(TodosSet.Item item) {
    Feather icon =
        switch (item.status()) {
          case PENDING -> Feather.CIRCLE;
          case IN_PROGRESS -> Feather.ARROW_RIGHT_CIRCLE;
          case COMPLETED -> Feather.CHECK_CIRCLE;
        };
    String status = item.status().name().toLowerCase(Locale.ROOT);
    Label text = Controls.flowing(Controls.wrapped(Visible.text(item.text())));
    text.setAccessibleText(item.text() + ", " + status.replace('_', ' '));
    return Controls.styled(Controls.row(new FontIcon(icon), text), status.replace('_', '-'));
  }
}
