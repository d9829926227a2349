package belay.app.ui.transcript;

import belay.app.ui.look.Controls;
import belay.app.ui.look.MenuItems;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The mouse in the transcript: it selects across rows, and follows links. */
final class Pointer {
  /** So many pixels are not yet a drag, which would undo a double click. */
  private static final double TREMOR = 3;

  /** A drag scrolls from this far inside the edge on. */
  private static final double EDGE = 12;

  private final Viewport view;
  private final Selector selector;
  private final Links links;
  private final Consumer<String> hint;
  private final AnimationTimer edgeScroll =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          scrollPastEdge();
        }
      };
  private @Nullable Point2D pressed;
  private @Nullable Point2D dragged;
  private int clicks;

  /** A link's words may say anything, so the hint says where it leads before it is clicked. */
  Pointer(Viewport view, Selector selector, Links links, Consumer<String> hint) {
    this.view = view;
    this.selector = selector;
    this.links = links;
    this.hint = hint;
  }

  void bind(Node flow) {
    flow.setOnMousePressed(this::pressed);
    flow.setOnMouseDragged(this::draggedTo);
    flow.setOnMouseReleased(_ -> endDrag());
    flow.setOnMouseMoved(this::hover);
    flow.setOnMouseExited(_ -> hint.accept(""));
    flow.setOnMouseClicked(this::clicked);
    flow.setOnContextMenuRequested(this::offerMenu);
    Controls.whileShown(flow, () -> this::endDrag);
  }

  private void offerMenu(ContextMenuEvent request) {
    MenuItem copy = MenuItems.of("Copy", selector::copy);
    copy.setDisable(selector.get().isEmpty());
    new ContextMenu(copy, MenuItems.of("Select all", selector::selectAll))
        .show(view.getScene().getWindow(), request.getScreenX(), request.getScreenY());
  }

  private void pressed(MouseEvent press) {
    view.flow.requestFocus();
    if (press.isPrimaryButtonDown()) {
      pressed = point(press);
      clicks = press.getClickCount();
      if (press.isShiftDown() && !selector.get().equals(Selection.NONE)) {
        extendTo(pressed);
      } else {
        selector.select(unitAt(pressed), false);
      }
    }
  }

  /** A place for one click, a word for two, and a whole line for three. */
  private Selection unitAt(Point2D inScene) {
    Selection.Spot spot = view.cellAt(inScene).spotAt(inScene);
    return switch (clicks) {
      case 1 -> new Selection(spot, spot);
      case 2 -> Selection.ofWord(spot, view.rows.get(spot.row()).text());
      default -> Selection.ofRows(spot.row(), spot.row());
    };
  }

  private void extendTo(Point2D inScene) {
    selector.select(selector.get().reaching(unitAt(inScene)), false);
  }

  private void draggedTo(MouseEvent drag) {
    if (pressed != null && (dragged != null || pressed.distance(point(drag)) > TREMOR)) {
      dragged = point(drag);
      extendTo(point(drag));
      edgeScroll.start();
    }
  }

  private void scrollPastEdge() {
    Point2D at = dragged;
    if (at != null) {
      double y = view.sceneToLocal(at).getY();
      double beyond = y - Math.clamp(y, EDGE, Math.max(EDGE, view.getHeight() - EDGE));
      if (beyond != 0) {
        view.scrollBy(beyond);
      }
      view.hold();
      extendTo(at);
    }
  }

  private void endDrag() {
    pressed = null;
    dragged = null;
    edgeScroll.stop();
  }

  private void clicked(MouseEvent click) {
    if (click.getButton() == MouseButton.PRIMARY
        && click.isStillSincePress()
        && selector.get().isEmpty()) {
      linkAt(click).ifPresent(deed -> deed.action().run());
    }
  }

  private void hover(MouseEvent move) {
    Optional<Deed> link = linkAt(move);
    view.flow.setCursor(link.isPresent() ? Cursor.HAND : Cursor.TEXT);
    hint.accept(link.map(Deed::name).orElse(""));
  }

  private Optional<Deed> linkAt(MouseEvent mouse) {
    Point2D at = point(mouse);
    return view.cellAt(at).textAt(at).flatMap(text -> text.linkAt(at)).map(links::follow);
  }

  private static Point2D point(MouseEvent mouse) {
    return new Point2D(mouse.getSceneX(), mouse.getSceneY());
  }
}
