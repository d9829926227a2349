package belay.app.ui.asking;

import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;

/** As tall as its wrapped content, up to the height that its style allows. */
final class Scroller extends ScrollPane {
  Scroller(Region content) {
    super(content);
    getStyleClass().add("scroller");
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setMinHeight(0);
    content.needsLayoutProperty().subscribe(this::requestLayout);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.ceil(getContent().prefHeight(width));
  }
}
