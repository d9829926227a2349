package belay.app.ui.look;

import belay.app.ui.state.Call;
import belay.core.protocol.Diff;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The rows of a diff. Only those in sight are laid out, so a diff may be of any size. */
public final class DiffView extends EvenRows<Diff.Row> {
  private static final int ROW_HEIGHT = 20;
  private static final int COLUMNS = 400;

  public DiffView(Diff diff) {
    super(ROW_HEIGHT, Integer.MAX_VALUE);
    getStyleClass().addAll("well", "diff");
    setAccessibleText("Changes");
    getItems().setAll(diff.rows().stream().flatMap(DiffView::pieces).toList());
    int digits =
        Integer.toString(diff.rows().stream().mapToInt(Diff.Row::number).max().orElse(0)).length();
    setCellFactory(_ -> new RowCell(digits));
  }

  /** With room for the bar that scrolls sideways. */
  @Override
  protected double computePrefHeight(double width) {
    return super.computePrefHeight(width) + Math.ceil(10 * TextSize.scale(this));
  }

  /** "+3 −1", in colour. */
  public static HBox counts(Diff diff) {
    HBox counts =
        Controls.row(
            Controls.label("+" + diff.added(), "small", "success"),
            Controls.label("−" + diff.removed(), "small", "danger"));
    return Controls.rigid(Controls.styled(counts, "counts"));
  }

  /** A very long line goes on in rows without a number. */
  private static Stream<Diff.Row> pieces(Diff.Row row) {
    int[] points = Visible.text(row.text()).codePoints().toArray();
    return IntStream.iterate(0, at -> at == 0 || at < points.length, at -> at + COLUMNS)
        .mapToObj(
            at ->
                new Diff.Row(
                    row.kind(),
                    at == 0 && row.kind() != Diff.Kind.GAP ? row.number() : 0,
                    new String(points, at, Math.min(COLUMNS, points.length - at))));
  }

  private static final class RowCell extends ListCell<Diff.Row> {
    private final int digits;

    RowCell(int digits) {
      this.digits = digits;
    }

    @Override
    protected void updateItem(Diff.@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      setText(row == null ? "" : text(row));
      Controls.mark(this, "added", row != null && row.kind() == Diff.Kind.ADDED);
      Controls.mark(this, "removed", row != null && row.kind() == Diff.Kind.REMOVED);
    }

    private String text(Diff.Row row) {
      String number = row.number() == 0 ? "" : Integer.toString(row.number());
      String gutter = " ".repeat(digits - number.length()) + number;
      return gutter + " " + Call.sign(row) + " " + row.text().replace("\t", "    ");
    }
  }
}
