package belay.app.ui.look;

import belay.app.ui.syntax.DiffHighlighter;
import belay.app.ui.syntax.Token;
import belay.core.protocol.Diff;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The rows of a diff, wrapped. Only those in sight are laid out, so it may be of any size. */
public final class DiffView extends EvenRows<DiffView.Piece> {
  private static final int ROW_HEIGHT = 20;

  /** At the usual text size: a letter's width, and that of the margins and the scroll bar. */
  private static final double LETTER = 7.6;

  private static final double MARGINS = 34;
  private static final int FEWEST_COLUMNS = 16;
  private static final String BREAKS_AFTER = " ,([{";

  /** Further rows and longer lines stay in one colour, so that a huge diff opens at once. */
  private static final int HIGHLIGHTED = 500;

  /** More rows than fill the tallest of these views. */
  private static final int MEASURED = 100;

  /** As much of a line as fits the width. */
  record Piece(Line line, int from, int to) {}

  record Line(Diff.Row row, String text, List<Token> tokens) {
    Stream<Piece> pieces(int columns) {
      return text.isEmpty()
          ? Stream.of(piece(0, columns))
          : Stream.iterate(
              piece(0, columns), it -> it.from < text.length(), it -> piece(it.to, columns));
    }

    /** It ends between words, unless that would leave half of the row empty. */
    private Piece piece(int from, int columns) {
      int most = from + columns;
      if (most >= text.length()) {
        return new Piece(this, from, text.length());
      }
      for (int end = most; end > from + columns / 2; end--) {
        if (BREAKS_AFTER.indexOf(text.charAt(end - 1)) >= 0 && text.charAt(end) != ' ') {
          return new Piece(this, from, end);
        }
      }
      return new Piece(this, from, most + (Character.isLowSurrogate(text.charAt(most)) ? 1 : 0));
    }
  }

  private final List<Line> lines = new ArrayList<>();
  private final int digits;
  private int wrappedAt;

  /** The path says what language it is in. */
  public DiffView(Diff diff, String path) {
    super(ROW_HEIGHT, MEASURED);
    getStyleClass().addAll("well", "diff");
    setAccessibleText("Changes");
    DiffHighlighter highlighter = new DiffHighlighter(path);
    for (Diff.Row row : diff.rows()) {
      String text = Visible.text(row.text()).replace("\t", "    ");
      boolean plain = lines.size() >= HIGHLIGHTED || text.length() > HIGHLIGHTED;
      lines.add(
          new Line(
              row,
              text,
              plain
                  ? List.of(new Token(text, Token.Role.PLAIN))
                  : highlighter.next(row.kind(), text)));
    }
    digits =
        Integer.toString(diff.rows().stream().mapToInt(Diff.Row::number).max().orElse(0)).length();
    setCellFactory(_ -> new RowCell());
    widthProperty().subscribe((_, _) -> wrap());
    TextSize.follow(this, _ -> wrap());
  }

  private int columns(double width) {
    int room = (int) ((width / TextSize.scale(this) - MARGINS) / LETTER);
    return Math.max(FEWEST_COLUMNS, room - digits - " + ".length());
  }

  private void wrap() {
    int columns = columns(getWidth());
    if (getWidth() > 0 && columns != wrappedAt) {
      wrappedAt = columns;
      getItems().setAll(lines.stream().flatMap(line -> line.pieces(columns)).toList());
    }
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  /** With room for the bar that scrolls sideways, which wide letters still call for. */
  @Override
  protected double computePrefHeight(double width) {
    int columns = columns(width < 0 ? getWidth() : width);
    long rows = lines.stream().flatMap(line -> line.pieces(columns)).limit(MEASURED).count();
    return getFixedCellSize() * rows + snappedTopInset() + snappedBottomInset() + 8;
  }

  /** "+3 −1", in colour. */
  public static HBox counts(Diff diff) {
    HBox counts =
        Controls.row(
            Controls.label("+" + diff.added(), "small", "success"),
            Controls.label("−" + diff.removed(), "small", "danger"));
    return Controls.rigid(Controls.styled(counts, "counts"));
  }

  private final class RowCell extends ListCell<Piece> {
    @Override
    protected void updateItem(@Nullable Piece piece, boolean empty) {
      super.updateItem(piece, empty);
      setGraphic(piece == null ? null : draw(piece));
      Controls.mark(this, "added", piece != null && piece.line.row.kind() == Diff.Kind.ADDED);
      Controls.mark(this, "removed", piece != null && piece.line.row.kind() == Diff.Kind.REMOVED);
    }

    private HBox draw(Piece piece) {
      Diff.Row row = piece.line.row;
      boolean numbered = piece.from == 0 && row.kind() != Diff.Kind.GAP && row.number() != 0;
      String number = numbered ? Integer.toString(row.number()) : "";
      String gutter = " ".repeat(digits - number.length()) + number;
      HBox box = new HBox(text(new Token(gutter + " " + row.sign() + " ", Token.Role.COMMENT)));
      int at = 0;
      for (Token token : piece.line.tokens) {
        int length = token.text().length();
        String part =
            token
                .text()
                .substring(
                    Math.clamp((long) piece.from - at, 0, length),
                    Math.clamp((long) piece.to - at, 0, length));
        if (!part.isEmpty()) {
          box.getChildren().add(text(new Token(part, token.role())));
        }
        at += length;
      }
      box.setAlignment(Pos.CENTER_LEFT);
      setAccessibleText(row.sign() + piece.line.text.substring(piece.from, piece.to));
      return box;
    }

    private static Text text(Token token) {
      return Controls.styled(new Text(token.text()), "syntax", token.role().style());
    }
  }
}
