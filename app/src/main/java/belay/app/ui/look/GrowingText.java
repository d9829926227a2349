package belay.app.ui.look;

import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.TraversalDirection;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;

/** A text area as tall as its wrapped text, up to its maximum height. Tab moves on from it. */
public class GrowingText extends TextArea {
  /** Far more than fills the tallest of these, so a huge text is not measured in full. */
  private static final int MEASURED = 3000;

  private final Text ruler = new Text();

  @SuppressWarnings("this-escape") // Its listeners run only once it is in use.
  public GrowingText(String name) {
    getStyleClass().add("growing");
    setAccessibleText(name);
    setWrapText(true);
    ruler.fontProperty().bind(fontProperty());
    textProperty().subscribe(this::requestLayout);
    addEventFilter(KeyEvent.KEY_PRESSED, this::traverse);
    Controls.steady(this);
  }

  /** Text to read, select and copy. */
  public static GrowingText readOnly(String name, String... classes) {
    GrowingText text = Controls.styled(new GrowingText(name), classes);
    text.getStyleClass().add("well");
    text.setEditable(false);
    return text;
  }

  /** Leaves the selection and the scroll position alone if the text is the same. */
  public void show(String text) {
    if (!text.equals(getText())) {
      setText(text);
    }
  }

  private void traverse(KeyEvent key) {
    if (key.getCode() == KeyCode.TAB) {
      requestFocusTraversal(
          key.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
      key.consume();
    }
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    Insets edge = getInsets();
    ruler.setText(getText(0, Math.min(getLength(), MEASURED)));
    ruler.setWrappingWidth(Math.max(0, width - edge.getLeft() - edge.getRight() - 2));
    return Math.ceil(ruler.getLayoutBounds().getHeight()) + edge.getTop() + edge.getBottom() + 2;
  }
}
