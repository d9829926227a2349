package belay.app.ui.look;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Draws a label's text with its emoji, and is cut off at the right as the label would be. */
final class EmojiLine extends HBox {
  private static final String ELLIPSIS = "…";

  private final Label owner;
  private final List<Node> parts;

  /** Takes the place of an emoji that is cut off. */
  private final Node ellipsis;

  EmojiLine(Label owner, String text) {
    this.owner = owner;
    parts = Emoji.split(text, this::words);
    ellipsis = words(ELLIPSIS);
    ellipsis.setManaged(false);
    getChildren().addAll(parts);
    getChildren().add(ellipsis);
    setMinWidth(0);
  }

  private Node words(String text) {
    Label words = new Label(text);
    words.getStyleClass().clear();
    words.setEllipsisString(ELLIPSIS);
    words.fontProperty().bind(owner.fontProperty());
    words.textFillProperty().bind(owner.textFillProperty());
    return words;
  }

  @Override
  protected void layoutChildren() {
    double room = owner.getWidth() - owner.snappedLeftInset() - owner.snappedRightInset();
    boolean fits = parts.stream().mapToDouble(this::wanted).sum() <= room;
    double whole = fits ? room : room - wanted(ellipsis);
    getChildren().forEach(part -> part.setOpacity(0));
    double x = 0;
    for (Node part : parts) {
      if (x + wanted(part) > whole) {
        // Words that are short of room end in an ellipsis of their own.
        double width = Math.min(room - x, wanted(part) - 2);
        boolean cut = part instanceof Label && width > 2 * wanted(ellipsis);
        place(cut ? part : ellipsis, x, cut ? width : wanted(ellipsis));
        return;
      }
      place(part, x, wanted(part));
      x += wanted(part);
    }
  }

  private double wanted(Node part) {
    return snapSizeX(part.prefWidth(-1));
  }

  private void place(Node part, double x, double width) {
    double height = part.prefHeight(-1);
    part.setOpacity(1);
    part.resizeRelocate(x, snapPositionY((getHeight() - height) / 2), width, height);
  }
}
