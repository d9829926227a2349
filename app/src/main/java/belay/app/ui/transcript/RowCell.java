package belay.app.ui.transcript;

import belay.app.ui.look.Column;
import belay.app.ui.look.Controls;
import belay.app.ui.markdown.Target;
import belay.app.ui.state.fold.Row;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.fxmisc.flowless.Cell;
import org.jspecify.annotations.Nullable;

/** A row on the screen. One without texts of its own is selected as a whole. */
final class RowCell implements Cell<Row, Column> {
  private final Region content;
  private final Column column;
  private final List<RichText> texts;
  private @Nullable Deed deed;
  private int index;

  RowCell(Region content, RichText... texts) {
    this.content = content;
    this.texts = List.of(texts);
    column = new Column(content);
    // A drag must outlive the cell that it began on, so the list itself takes the mouse.
    column.setMouseTransparent(texts.length > 0);
    column.setPickOnBounds(false);
  }

  /** Puts a button in the top right corner, where it alone takes the mouse. */
  RowCell with(Button button) {
    content.setMouseTransparent(true);
    column.setMouseTransparent(false);
    column.pin(button);
    return this;
  }

  RowCell onEnter(Deed what) {
    deed = what;
    return this;
  }

  @Override
  public Column getNode() {
    return column;
  }

  @Override
  public void updateIndex(int index) {
    this.index = index;
  }

  int index() {
    return index;
  }

  boolean isAbove(Point2D inScene) {
    return column.sceneToLocal(inScene).getY() >= column.getHeight();
  }

  Optional<RichText> textAt(int offset) {
    return texts.stream().filter(text -> text.start <= offset).reduce((_, later) -> later);
  }

  Optional<RichText> textAt(Point2D inScene) {
    return texts.stream().min(Comparator.comparingDouble(text -> distance(text, inScene)));
  }

  /** A cell of a table reaches down to the next band, so being below it counts for little. */
  private static double distance(RichText text, Point2D inScene) {
    Point2D at = text.sceneToLocal(inScene);
    double beside = Math.abs(at.getX() - Math.clamp(at.getX(), 0, text.getWidth()));
    return 1000 * beside + (at.getY() < 0 ? 500 - at.getY() : at.getY());
  }

  Selection.Spot spotAt(Point2D inScene) {
    boolean before = column.sceneToLocal(inScene).getY() < column.getHeight() / 2;
    return textAt(inScene)
        .map(text -> new Selection.Spot(index, text.offsetAt(inScene)))
        .orElse(before ? new Selection.Spot(index, 0) : Selection.Spot.endOf(index));
  }

  Bounds boundsInScene(int offset) {
    return textAt(offset)
        .map(text -> text.caretInScene(offset))
        .orElseGet(() -> content.localToScene(content.getLayoutBounds()));
  }

  Optional<Deed> deed() {
    return content instanceof FoldingRow fold
        ? Optional.of(fold.toggling())
        : Optional.ofNullable(deed);
  }

  Optional<Target> linkAt(int offset) {
    return content instanceof CallRow call
        ? call.file()
        : textAt(offset).flatMap(text -> text.linkAt(offset));
  }

  void show(Marks marks) {
    Marks within = texts.isEmpty() ? marks : marks.upTo(texts.getLast().end);
    texts.forEach(text -> text.show(within));
    if (texts.isEmpty()) {
      Controls.mark(content, "chosen", marks.selected().getLength() > 0);
      Controls.mark(content, "at-caret", marks.caret() != null);
      Controls.mark(content, "found", !marks.found().isEmpty());
      Controls.mark(content, "current", marks.current() != null);
    }
    if (content instanceof FoldingRow fold) {
      fold.show(marks.current());
    }
  }
}
