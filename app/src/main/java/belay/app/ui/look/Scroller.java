package belay.app.ui.look;

import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;

/** As tall as its wrapped content, up to the height that its style allows. */
public final class Scroller extends ScrollPane {
  public Scroller(Region content) {
    super(content);
    getStyleClass().add("scroller");
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    content.needsLayoutProperty().subscribe(this::requestLayout);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computeMinHeight(double width) {
    return 0;
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.ceil(getContent().prefHeight(width));
  }
}
