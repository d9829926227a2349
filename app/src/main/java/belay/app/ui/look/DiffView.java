package belay.app.ui.look;

import belay.app.ui.syntax.DiffHighlighter;
import belay.app.ui.syntax.Token;
import belay.core.protocol.Diff;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The rows of a diff. Only those in sight are laid out, so a diff may be of any size. */
public final class DiffView extends EvenRows<Diff.Row> {
  private static final int ROW_HEIGHT = 20;
  private static final int COLUMNS = 400;

  /** The rows beyond so many stay in one colour, so that a huge diff opens at once. */
  private static final int HIGHLIGHTED = 500;

  private final List<List<Token>> tokens;

  /** The path says what language it is in. */
  public DiffView(Diff diff, String path) {
    super(ROW_HEIGHT, Integer.MAX_VALUE);
    getStyleClass().addAll("well", "diff");
    setAccessibleText("Changes");
    getItems().setAll(diff.rows().stream().flatMap(DiffView::pieces).toList());
    DiffHighlighter highlighter = new DiffHighlighter(path);
    tokens =
        getItems().stream()
            .limit(HIGHLIGHTED)
            .map(row -> highlighter.next(row.kind(), row.text()))
            .toList();
    int digits =
        Integer.toString(diff.rows().stream().mapToInt(Diff.Row::number).max().orElse(0)).length();
    setCellFactory(_ -> new RowCell(digits));
  }

  /** With just the room of the bar that scrolls sideways. Any more, and the other bar shows too. */
  @Override
  protected double computePrefHeight(double width) {
    return super.computePrefHeight(width) + 8;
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
    int[] points = Visible.text(row.text()).replace("\t", "    ").codePoints().toArray();
    return IntStream.iterate(0, at -> at == 0 || at < points.length, at -> at + COLUMNS)
        .mapToObj(
            at ->
                new Diff.Row(
                    row.kind(),
                    at == 0 && row.kind() != Diff.Kind.GAP ? row.number() : 0,
                    new String(points, at, Math.min(COLUMNS, points.length - at))));
  }

  private final class RowCell extends ListCell<Diff.Row> {
    private final int digits;

    RowCell(int digits) {
      this.digits = digits;
    }

    @Override
    protected void updateItem(Diff.@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      setGraphic(row == null ? null : line(row));
      Controls.mark(this, "added", row != null && row.kind() == Diff.Kind.ADDED);
      Controls.mark(this, "removed", row != null && row.kind() == Diff.Kind.REMOVED);
    }

    private HBox line(Diff.Row row) {
      String number = row.number() == 0 ? "" : Integer.toString(row.number());
      String gutter = " ".repeat(digits - number.length()) + number;
      HBox line = new HBox(text(new Token(gutter + " " + row.sign() + " ", Token.Role.COMMENT)));
      (getIndex() < tokens.size()
              ? tokens.get(getIndex())
              : List.of(new Token(row.text(), Token.Role.PLAIN)))
          .forEach(token -> line.getChildren().add(text(token)));
      line.setAlignment(Pos.CENTER_LEFT);
      setAccessibleText(row.sign() + row.text());
      return line;
    }

    private static Text text(Token token) {
      return Controls.styled(new Text(token.text()), "syntax", token.role().style());
    }
  }
}
