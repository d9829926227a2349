package belay.app.ui.changes;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.core.protocol.Diff;
import belay.core.protocol.Words;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** Draws a row of a diff. Lines wrap, since the panel is narrow and nothing may be out of sight. */
final class DiffCell extends ListCell<DiffLine> {
  private final Consumer<DiffLine> activate;
  private final BooleanSupplier revertible;

  DiffCell(Consumer<DiffLine> activate, BooleanSupplier revertible) {
    this.activate = activate;
    this.revertible = revertible;
    setPrefWidth(0);
    setOnMouseClicked(
        _ -> {
          if (getItem() instanceof DiffLine.Code code) {
            activate.accept(code);
          }
        });
  }

  @Override
  protected void updateItem(@Nullable DiffLine line, boolean empty) {
    super.updateItem(line, empty);
    Diff.Kind kind = line instanceof DiffLine.Code code ? code.row().kind() : Diff.Kind.GAP;
    Controls.mark(this, "added", kind == Diff.Kind.ADDED);
    Controls.mark(this, "removed", kind == Diff.Kind.REMOVED);
    Controls.mark(this, "hunk", line != null && kind == Diff.Kind.GAP);
    setGraphic(
        switch (line) {
          case DiffLine.Code code -> code(code);
          case DiffLine.Hunk hunk ->
              bar("From line " + hunk.firstLine(), revertible.getAsBoolean() ? "Revert" : "", hunk);
          case DiffLine.More more -> bar(Words.count(more.rows(), "more row"), "Show more", more);
          case null -> null;
        });
  }

  private Region code(DiffLine.Code code) {
    Diff.Row row = code.row();
    TextFlow text = styled(new TextFlow(), "source");
    code.tokens()
        .forEach(
            token ->
                text.getChildren()
                    .add(styled(new Text(token.text()), "syntax", token.role().style())));
    setAccessibleText(row.sign() + " line " + row.number() + ": " + row.text());
    return new HBox(
        Controls.rigid(
            label(
                "%3d %s ".formatted(row.number(), row.sign()) + " ".repeat(code.indent()),
                "gutter")),
        Controls.flowing(text));
  }

  private Region bar(String text, String action, DiffLine line) {
    Button button = Controls.button(action, () -> activate.accept(line), "quiet", "small");
    button.setFocusTraversable(false);
    Controls.show(button, !action.isEmpty());
    setAccessibleText(text + (action.isEmpty() ? "" : ". Enter: " + action));
    return styled(Controls.row(Controls.elastic(label(text, "small", "muted")), button), "bar");
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    return getGraphic() == null ? 20 : snapSizeY(getGraphic().prefHeight(inner(width)));
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    if (getGraphic() != null) {
      getGraphic().resizeRelocate(snappedLeftInset(), 0, inner(getWidth()), getHeight());
    }
  }

  private double inner(double width) {
    return (width > 0 ? width : getListView().getWidth())
        - snappedLeftInset()
        - snappedRightInset();
  }
}
