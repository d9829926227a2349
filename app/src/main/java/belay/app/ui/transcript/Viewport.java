package belay.app.ui.transcript;

import belay.app.ui.look.Controls;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Place;
import belay.app.ui.state.fold.Row;
import belay.app.ui.state.fold.Rows;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.fxmisc.flowless.VirtualFlow;
import org.kordamp.ikonli.feather.Feather;

/** The rows in sight. It follows the end only while the user is there. */
final class Viewport extends Region {
  static final double LINE = 40;

  /** So near the end counts as the end, which moves away while a reply streams. */
  private static final double NEAR = 24;

  private static final double EXACT = 0.5;

  /** Few rows are lower than this, so a screen's height in them reaches beyond the next page. */
  private static final int LOW_ROW = 14;

  final VirtualFlow<Row, RowCell> flow;
  final Rows rows;
  private final Chat chat;
  private final ScrollBar bar = new ScrollBar();
  private final Button toEnd =
      Controls.iconButton(Feather.ARROW_DOWN, "Go to the end", this::follow);
  private Runnable painter = () -> {};
  private boolean following;
  private boolean leavingEnd;
  private boolean placing;
  private int laidOutEnd;

  Viewport(Chat chat, Function<Row, RowCell> cells) {
    this.chat = chat;
    rows = chat.conversation().rows();
    flow = VirtualFlow.createVertical(rows, cells);
    flow.addEventFilter(ScrollEvent.SCROLL, wheel -> moved(-wheel.getDeltaY()));
    bar.setOrientation(Orientation.VERTICAL);
    bar.valueProperty().subscribe(this::barMoved);
    toEnd.getStyleClass().add("to-end");
    getStyleClass().add("rows");
    getChildren().addAll(flow, bar, toEnd);
    following = chat.bookmark().place().isEmpty();
    if (following) {
      rows.read(rows.end(), rows.end(), 3 * LOW_ROW);
      flow.showAsLast(rows.end());
    }
    chat.bookmark().place().ifPresent(this::restore);
  }

  private void restore(Place place) {
    int first = rows.firstOf(place.seq());
    rows.read(first, first + place.row(), 0);
    flow.showAtOffset(Math.min(first + place.row(), rows.end()), place.offset());
  }

  /** The painter marks the cells in sight after each layout. */
  void paintWith(Runnable marks) {
    painter = marks;
  }

  void follow() {
    following = true;
    requestLayout();
  }

  /** Stays where it is, though the end may move away. */
  void hold() {
    moved(-1);
  }

  void page(int direction) {
    scrollBy(direction * (getHeight() - LINE));
  }

  void scrollBy(double pixels) {
    moved(pixels);
    flow.scrollYBy(pixels);
  }

  /** The cell of a row, laid out. One that was out of sight is put at this share of the height. */
  RowCell bring(int row, double height) {
    flow.layout();
    if (flow.getCellIfVisible(row).isEmpty()) {
      hold();
      flow.showAtOffset(row, Math.clamp(height * getHeight(), 0, Math.max(0, getHeight() - LINE)));
      flow.layout();
    }
    return flow.getCell(row);
  }

  /** Scrolls as little as it takes to have these bounds in sight, or else their top. */
  void reveal(Bounds inScene) {
    Bounds bounds = sceneToLocal(inScene);
    double below = Math.max(0, bounds.getMaxY() + LINE - getHeight());
    scrollBy(Math.min(below, bounds.getMinY() - LINE / 2));
    flow.layout();
  }

  RowCell cellAt(Point2D inScene) {
    flow.layout();
    List<RowCell> cells = flow.visibleCells();
    return cells.stream()
        .filter(cell -> !cell.isAbove(inScene))
        .findFirst()
        .orElseGet(cells::getLast);
  }

  private void moved(double pixels) {
    if (pixels != 0) {
      leavingEnd = pixels < 0;
      following &= !leavingEnd;
      requestLayout();
    }
  }

  private void barMoved(Number from, Number to) {
    if (placing) {
      return;
    }
    if (to.doubleValue() >= bar.getMax()) {
      follow();
    } else {
      hold();
      flow.scrollYToPixel(to.doubleValue());
      flow.layout();
      // Between two pixels, text blurs and seams show between the lines of code.
      RowCell first = flow.getCell(flow.getFirstVisibleIndex());
      flow.showAtOffset(first.index(), snapPositionY(first.getNode().getLayoutY()));
    }
  }

  @Override
  protected void layoutChildren() {
    flow.resizeRelocate(0, 0, getWidth(), getHeight());
    int reach = (int) getHeight() / LOW_ROW;
    do {
      if (following && laidOutEnd != rows.end()) {
        flow.showAsLast(rows.end()); // Or it would first make cells for where it was.
      }
      laidOutEnd = rows.end();
      flow.layout();
      // Moving the flow asks for another layout, so to do it each time would never come to rest.
      if (following && !isAtEnd(EXACT)) {
        flow.showAsLast(rows.end());
        flow.layout();
      }
    } while (rows.read(flow.getFirstVisibleIndex(), flow.getLastVisibleIndex(), reach));
    following |= isAtEnd(leavingEnd ? EXACT : NEAR);
    painter.run();
    placeBar();
    toEnd.setVisible(!following);
    layoutInArea(toEnd, 0, 0, getWidth(), getHeight() - 8, 0, HPos.CENTER, VPos.BOTTOM);
    int first = flow.getFirstVisibleIndex();
    chat.bookmark()
        .setPlace(following ? null : rows.place(first, flow.getCell(first).getNode().getLayoutY()));
  }

  private boolean isAtEnd(double slack) {
    Region last = flow.visibleCells().getLast().getNode();
    double below = last.getLayoutY() + last.getHeight() - getHeight();
    return flow.getLastVisibleIndex() == rows.end() && below <= slack;
  }

  private void placeBar() {
    double total = flow.totalHeightEstimateProperty().getOrElse(0.0);
    double range = Math.max(0, total - getHeight());
    bar.setVisible(range > 0);
    bar.resizeRelocate(getWidth() - bar.prefWidth(-1), 0, bar.prefWidth(-1), getHeight());
    if (!bar.isPressed() && range > 0) {
      placing = true;
      bar.setMax(range);
      bar.setVisibleAmount(
          range * Math.min(1, Math.max(getHeight() / total, 2 * LINE / getHeight())));
      bar.setBlockIncrement(getHeight() - LINE);
      bar.setValue(following ? range : Math.min(range, flow.getEstimatedScrollY()));
      placing = false;
    }
  }

  @Override
  protected double computeMinHeight(double width) {
    return LINE;
  }
}
