package belay.app.ui.look;

import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Centres its content at a width that is good to read. */
public final class Column extends Region {
  private static final double WIDEST = 760;
  private static final double MARGIN = 24;

  private final Region content;
  private @Nullable Node pinned;

  public Column(Region content) {
    this.content = content;
    getChildren().add(content);
    setMinWidth(0);
  }

  /** Lays a node over the content's top right corner. */
  public void pin(Node node) {
    pinned = node;
    getChildren().add(node);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computeMinHeight(double width) {
    return computePrefHeight(width);
  }

  @Override
  protected double computePrefHeight(double width) {
    return snappedTopInset() + snapSizeY(content.prefHeight(inner(width))) + snappedBottomInset();
  }

  @Override
  protected void layoutChildren() {
    double width = inner(getWidth());
    double height = getHeight() - snappedTopInset() - snappedBottomInset();
    content.resizeRelocate(
        snapPositionX((getWidth() - width) / 2), snappedTopInset(), width, height);
    if (pinned != null) {
      layoutInArea(
          pinned,
          content.getLayoutX(),
          content.getLayoutY(),
          width,
          height,
          0,
          HPos.RIGHT,
          VPos.TOP);
    }
  }

  private double inner(double width) {
    double widest = WIDEST * TextSize.scale(this);
    return width < 0 ? widest : snapSizeX(Math.clamp(width - 2 * MARGIN, 1, widest));
  }
}
