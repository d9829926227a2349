package belay.app.ui.look;

import javafx.scene.control.ListView;

/** A list that is as tall as its rows, which are all of one height that follows the text size. */
public class EvenRows<T> extends ListView<T> {
  private final int mostRows;

  /** The height is that of a row at the usual text size. */
  public EvenRows(int height, int mostRows) {
    this.mostRows = mostRows;
    TextSize.follow(this, scale -> setFixedCellSize(Math.rint(height * scale)));
    getItems().subscribe(this::requestLayout);
  }

  @Override
  protected double computePrefHeight(double width) {
    return getFixedCellSize() * Math.min(mostRows, getItems().size())
        + snappedTopInset()
        + snappedBottomInset();
  }
}
