package belay.app.ui.transcript;

import belay.app.ui.state.fold.Row;
import java.text.BreakIterator;
import java.util.List;
import javafx.scene.control.IndexRange;

/** A stretch of the transcript between two spots. It includes the rows that are out of sight. */
record Selection(Spot anchor, Spot caret) {
  static final Selection NONE = new Selection(new Spot(0, 0), new Spot(0, 0));

  /** A place in a row's text. An offset past the end means the end. */
  record Spot(int row, int offset) {
    static Spot endOf(int row) {
      return new Spot(row, Integer.MAX_VALUE);
    }

    private Spot moved(int from, int rows) {
      return row < from ? this : new Spot(Math.max(from, row + rows), offset);
    }

    private boolean isAfter(Spot other) {
      return row == other.row ? offset > other.offset : row > other.row;
    }
  }

  static Selection ofRows(int first, int last) {
    return new Selection(new Spot(first, 0), Spot.endOf(last));
  }

  static Selection ofWord(Spot spot, String text) {
    if (text.isEmpty()) {
      return new Selection(spot, spot);
    }
    BreakIterator words = BreakIterator.getWordInstance();
    words.setText(text);
    int end = words.following(Math.min(spot.offset(), text.length() - 1));
    return new Selection(new Spot(spot.row(), words.previous()), new Spot(spot.row(), end));
  }

  static Selection of(Finder.Match match) {
    Spot start = new Spot(match.row(), match.inDetail() ? 0 : match.range().getStart());
    return new Selection(
        start, match.inDetail() ? start : new Spot(match.row(), match.range().getEnd()));
  }

  /** From the same anchor, over the whole of another selection. */
  Selection reaching(Selection other) {
    return new Selection(anchor, anchor.isAfter(other.first()) ? other.first() : other.last());
  }

  /** After so many rows were put in at an index, or taken out if the number is negative. */
  Selection moved(int from, int rows) {
    return equals(NONE) ? this : new Selection(anchor.moved(from, rows), caret.moved(from, rows));
  }

  boolean isEmpty() {
    return anchor.equals(caret);
  }

  /** The part of a row's text that is selected. */
  IndexRange within(int row, int length) {
    return new IndexRange(offsetIn(first(), row, length), offsetIn(last(), row, length));
  }

  String text(List<Row> rows) {
    StringBuilder all = new StringBuilder();
    for (int i = first().row(); i <= last().row() && i < rows.size(); i++) {
      String text = rows.get(i).text();
      IndexRange part = within(i, text.length());
      if (!all.isEmpty()) {
        all.append(rows.get(i).separator());
      }
      all.append(text, part.getStart(), part.getEnd());
    }
    return all.toString();
  }

  private static int offsetIn(Spot spot, int row, int length) {
    if (spot.row() == row) {
      return Math.min(spot.offset(), length);
    }
    return spot.row() < row ? 0 : length;
  }

  private Spot first() {
    return anchor.isAfter(caret) ? caret : anchor;
  }

  private Spot last() {
    return anchor.isAfter(caret) ? anchor : caret;
  }
}
