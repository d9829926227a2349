package belay.app.ui.look;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Draws a label's text with its emoji, and is cut off at the right as the label would be. */
final class EmojiLine extends HBox {
  private final Label owner;

  EmojiLine(Label owner, String text) {
    this.owner = owner;
    getChildren().addAll(Emoji.split(text, this::words));
    setMinWidth(0);
  }

  private Node words(String text) {
    Label words = new Label(text);
    words.getStyleClass().clear();
    words.fontProperty().bind(owner.fontProperty());
    words.textFillProperty().bind(owner.textFillProperty());
    return words;
  }

  @Override
  protected void layoutChildren() {
    double room = owner.getWidth() - owner.snappedLeftInset() - owner.snappedRightInset();
    double x = 0;
    for (Node part : getChildren()) {
      double wanted = snapSizeX(part.prefWidth(-1));
      double width = Math.clamp(room - x, 0, wanted);
      double height = part.prefHeight(-1);
      part.setOpacity(width == wanted || (part instanceof Label && width > height) ? 1 : 0);
      part.resizeRelocate(x, snapPositionY((getHeight() - height) / 2), width, height);
      x += width;
    }
  }
}
