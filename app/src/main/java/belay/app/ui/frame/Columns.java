package belay.app.ui.frame;

import belay.app.ui.look.Controls;
import belay.app.ui.look.TextSize;
import belay.app.ui.state.Kept;
import java.util.function.Consumer;
import javafx.scene.layout.Region;

/** Three columns. The outer two resize and fold away, and give way when the window is narrow. */
final class Columns extends Region {
  private static final double CENTRE = 440;
  private static final double NARROWEST_CENTRE = 270;
  private static final double GRIP = 7;

  final Side left;
  final Side right;
  private final Region centre;
  private boolean leftOpenedLast;

  Columns(Region sidebar, Region centre, Region jobs, Kept<Layout> layout) {
    this.centre = centre;
    left =
        new Side(
            sidebar,
            180,
            layout.get().sidebar(),
            side -> layout.change(it -> new Layout(it.box(), it.maximised(), side, it.jobs())));
    right =
        new Side(
            jobs,
            280,
            layout.get().jobs(),
            side -> layout.change(it -> new Layout(it.box(), it.maximised(), it.sidebar(), side)));
    left.grip.setOnMouseDragged(drag -> left.resize(drag.getSceneX()));
    right.grip.setOnMouseDragged(drag -> right.resize(getWidth() - drag.getSceneX()));
    getChildren().addAll(sidebar, centre, jobs, left.grip, right.grip);
    setMinSize(0, 0);
    TextSize.follow(this, _ -> requestLayout());
  }

  @Override
  protected void layoutChildren() {
    // Large text can leave no room for all three. Then the column that was opened last stays.
    boolean crowded =
        left.state.open()
            && right.state.open()
            && scaled(left.least + right.least + NARROWEST_CENTRE) > getWidth();
    left.show(left.state.open() && (!crowded || leftOpenedLast));
    right.show(right.state.open() && (!crowded || !leftOpenedLast));
    double lack = Math.max(0, left.wanted() + right.wanted() + scaled(CENTRE) - getWidth());
    double share = lack == 0 ? 0 : Math.min(1, lack / (left.slack() + right.slack()));
    double leftEdge = snapSizeX(left.wanted() - share * left.slack());
    double rightEdge = getWidth() - snapSizeX(right.wanted() - share * right.slack());
    left.pane.resizeRelocate(0, 0, leftEdge, getHeight());
    centre.resizeRelocate(leftEdge, 0, rightEdge - leftEdge, getHeight());
    right.pane.resizeRelocate(rightEdge, 0, getWidth() - rightEdge, getHeight());
    left.grip.resizeRelocate(leftEdge - 2, 0, GRIP, getHeight());
    right.grip.resizeRelocate(rightEdge - 1, 0, GRIP, getHeight());
  }

  /** Widths are kept as they would be at the usual text size. */
  private double scaled(double width) {
    return width * TextSize.scale(this);
  }

  /** One of the outer columns, with the grip at its inner edge. */
  final class Side {
    private final Region pane;
    private final Region grip = Controls.styled(new Region(), "grip");
    private final double least;
    private final Consumer<Layout.Side> keeper;
    private Layout.Side state;

    private Side(Region pane, double least, Layout.Side state, Consumer<Layout.Side> keeper) {
      this.pane = pane;
      this.least = least;
      this.keeper = keeper;
      this.state = state;
      set(state);
    }

    boolean isOpen() {
      return pane.isVisible();
    }

    void setOpen(boolean open) {
      leftOpenedLast = open ? equals(left) : leftOpenedLast;
      set(new Layout.Side(state.width(), open));
    }

    private void resize(double width) {
      set(new Layout.Side(Math.max(least, Math.min(width, getWidth() / 2) / scaled(1)), true));
    }

    private void set(Layout.Side changed) {
      state = changed;
      show(changed.open());
      keeper.accept(changed);
      requestLayout();
    }

    private void show(boolean shown) {
      pane.setVisible(shown);
      grip.setVisible(shown);
    }

    private double wanted() {
      return isOpen() ? scaled(Math.max(least, state.width())) : 0;
    }

    private double slack() {
      return Math.max(0, wanted() - scaled(least));
    }
  }
}
