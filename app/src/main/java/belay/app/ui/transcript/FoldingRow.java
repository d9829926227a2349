package belay.app.ui.transcript;

import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.look.GrowingText;
import belay.app.ui.look.Visible;
import belay.app.ui.state.fold.Foldable;
import belay.core.protocol.Words;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.IndexRange;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A line that a click or a key opens, and under it what it opens to. */
abstract class FoldingRow extends VBox {
  /** A text area lays out all of its text, which is slow beyond so many characters. */
  private static final int LONGEST = 50_000;

  private static final int BEFORE_MATCH = 200;

  private final Foldable model;
  private final Runnable hold;
  private final Button toggle = Controls.elastic(Controls.button("", this::toggle, "fold-toggle"));
  private final StackPane body = styled(new StackPane(), "fold-body");
  private @Nullable IndexRange match;
  protected final HBox face = Controls.row();
  protected final HBox head = styled(Controls.row(toggle), "fold-head");

  FoldingRow(Foldable model, Runnable hold) {
    this.model = model;
    this.hold = hold;
    face.prefWidthProperty().bind(toggle.widthProperty());
    face.setMinWidth(0);
    toggle.setGraphic(face);
    getStyleClass().add("fold");
    getChildren().addAll(head, body);
    showNothing();
  }

  /** Fills the space under the line, or empties it. */
  abstract void drawBody();

  final Deed toggling() {
    return new Deed(model.isOpen() ? "Fold" : "Unfold", this::toggle);
  }

  private void toggle() {
    hold.run();
    model.setOpen(!model.isOpen());
  }

  final void refresh() {
    toggle.setAccessibleText(
        Visible.line(model.headline()) + (model.isOpen() ? ", open" : ", folded"));
    if (match != null && model.isOpen()) {
      showMatch(match);
    } else {
      drawBody();
    }
  }

  /** Shows the match that the search is at, if it is in this row's detail. */
  void show(Finder.@Nullable Match current) {
    IndexRange range = current != null && current.inDetail() ? current.range() : null;
    if (!Objects.equals(range, match)) {
      match = range;
      showNothing();
      refresh();
    }
  }

  /** The text begins shortly before the match, so that it is in sight. */
  private void showMatch(IndexRange range) {
    String detail = model.detail();
    int from = Math.clamp(range.getStart(), 0, detail.length());
    for (int lines = 0; lines < 3 && from > 0; lines++) {
      from = Math.max(0, detail.lastIndexOf('\n', from - 1));
    }
    from = Math.clamp(range.getStart() - BEFORE_MATCH, from, detail.length());
    String lead = from > 0 ? "…" : "";
    int shift = lead.length() - from;
    showText(lead + detail.substring(from))
        .selectRange(range.getStart() + shift, range.getEnd() + shift);
  }

  /** What is under the line, made anew only if something of another kind was there. */
  final <N extends Node> N body(Class<N> kind, Supplier<N> maker) {
    if (body.getChildren().stream().noneMatch(kind::isInstance)) {
      body.getChildren().setAll(maker.get());
    }
    Controls.show(body, true);
    return kind.cast(body.getChildren().getFirst());
  }

  final GrowingText showText(String text) {
    GrowingText area = body(GrowingText.class, () -> GrowingText.readOnly("Details"));
    int over = text.length() - LONGEST;
    area.show(
        over > 0
            ? text.substring(0, LONGEST) + "\n… " + Words.count(over, "more character")
            : text);
    return area;
  }

  final void showNothing() {
    body.getChildren().clear();
    Controls.show(body, false);
  }
}
