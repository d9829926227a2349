package belay.app.ui.look;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.TextAreaSkin;
import javafx.scene.control.skin.TextFieldSkin;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Controls as the whole window makes them: styled by class, and named for a screen reader. */
public final class Controls {
  private Controls() {}

  public static <N extends Node> N styled(N node, String... classes) {
    node.getStyleClass().addAll(classes);
    return node;
  }

  public static Label label(String text, String... classes) {
    return styled(new Label(text), classes);
  }

  public static Label wrapped(String text, String... classes) {
    Label label = label(text, classes);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static Button button(String text, Runnable action, String... classes) {
    Button button = styled(new Button(text), classes);
    button.setMnemonicParsing(false);
    button.setOnAction(_ -> action.run());
    return rigid(button);
  }

  public static Button iconButton(Feather icon, String name, Runnable action) {
    Button button = button("", action, "quiet", "icon");
    button.setGraphic(new FontIcon(icon));
    name(button, name);
    return button;
  }

  /** For an answer: the second half of a double click would answer whatever is asked next. */
  public static Button singleClick(Button button) {
    button.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        press -> {
          if (press.getClickCount() > 1) {
            press.consume();
          }
        });
    return button;
  }

  /** Names a control whose face does not say enough. */
  public static void name(Control control, String name) {
    control.setAccessibleText(name);
    control.setTooltip(new Tooltip(name));
  }

  /** A caret that blinks keeps JavaFX drawing sixty frames a second, so this one stays lit. */
  public static <T extends TextInputControl> T steady(T input) {
    input.setSkin(
        input instanceof TextArea area
            ? new TextAreaSkin(area) {
              @Override
              public void setCaretAnimating(boolean animating) {}
            }
            : new TextFieldSkin((TextField) input) {
              @Override
              public void setCaretAnimating(boolean animating) {}
            });
    return input;
  }

  /** Keeps its width in a row that is short of room. */
  public static <R extends Region> R rigid(R region) {
    region.setMinWidth(Region.USE_PREF_SIZE);
    return region;
  }

  /** Takes the room that the rest of its row leaves, and no more. */
  public static <R extends Region> R elastic(R region) {
    region.setMinWidth(0);
    region.setPrefWidth(0);
    region.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(region, Priority.ALWAYS);
    return region;
  }

  /** Pushes what follows it in a row to the right. */
  public static Region spacer() {
    return elastic(new Region());
  }

  /** Like {@link #elastic}, for what wraps: a row measures its height at its preferred width. */
  public static <R extends Region> R flowing(R region) {
    elastic(region).setPrefWidth(Short.MAX_VALUE);
    return region;
  }

  /** JavaFX places a menu before it has measured new items, so it is placed again once shown. */
  public static void openUpward(MenuButton menu) {
    menu.setPopupSide(Side.TOP);
    menu.setOnShown(
        _ ->
            Platform.runLater(
                () -> {
                  ContextMenu popup = menu.getItems().getFirst().getParentPopup();
                  if (menu.isShowing()) {
                    popup.setY(menu.localToScreen(0, 0).getY() - popup.getHeight());
                  }
                }));
  }

  /** Scrolls no further than it must. */
  public static void bringIntoSight(ListView<?> list, int index) {
    if (index > 0
        && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
        && flow.getLastVisibleCell() != null) {
      flow.scrollTo(index);
    } else {
      list.scrollTo(index);
    }
  }

  public static HBox row(Node... children) {
    return styled(new HBox(children), "row");
  }

  /** A hidden node takes no room. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  /** Without a text the label takes no room. */
  public static void say(Label label, String text) {
    label.setText(text);
    show(label, !text.isEmpty());
  }

  /** Unlike {@link Node#isFocusWithin}, this is not fooled by a list's focused cell. */
  public static boolean hasFocus(Node node) {
    return node.getScene() != null
        && Stream.iterate(node.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
            .anyMatch(node::equals);
  }

  public static void mark(Node node, String state, boolean on) {
    node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
  }

  /** Subscribes only while the node is in a scene, so that a view leaves nothing behind. */
  public static void whileShown(Node node, Supplier<Subscription> subscribe) {
    AtomicReference<Subscription> active = new AtomicReference<>(Subscription.EMPTY);
    node.sceneProperty()
        .subscribe(
            scene ->
                Objects.requireNonNull(
                        active.getAndSet(scene == null ? Subscription.EMPTY : subscribe.get()))
                    .unsubscribe());
  }

  /** Runs the action whenever the user comes back to the node's window from another. */
  public static void onReturn(Node node, Runnable action) {
    node.sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::focusedProperty)
        .subscribe(
            (_, focused) -> {
              if (Objects.equals(focused, true)) {
                action.run();
              }
            });
  }

  public static void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }
}
