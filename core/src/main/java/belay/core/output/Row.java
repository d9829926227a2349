package belay.core.output;

import belay.core.protocol.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One line of a terminal: characters that can be overwritten in place, each with its style. */
final class Row {
  private int[] characters = new int[0];
  private Style[] styles = new Style[0];
  private int length;

  /** So many at the start are blank already. A spinner may erase them again and again. */
  private int blanks;

  boolean isEmpty() {
    return length == 0;
  }

  void put(int column, int character, Style style) {
    if (column >= characters.length) {
      characters = Arrays.copyOf(characters, 2 * column + 32);
      styles = Arrays.copyOf(styles, characters.length);
    }
    if (column > length) {
      blank(length, column);
    }
    blanks = Math.min(blanks, column);
    characters[column] = character;
    styles[column] = style;
    length = Math.max(length, column + 1);
  }

  void eraseFrom(int column) {
    length = Math.min(length, column);
  }

  void eraseThrough(int column) {
    blank(0, Math.min(length, column + 1));
  }

  private void blank(int from, int to) {
    int start = Math.clamp(blanks, from, to);
    Arrays.fill(characters, start, to, ' ');
    Arrays.fill(styles, start, to, Style.PLAIN);
    blanks = from <= blanks ? Math.max(blanks, to) : blanks;
  }

  String text() {
    return new String(characters, 0, length);
  }

  Line line(int width) {
    List<Line.Span> spans = new ArrayList<>();
    int shown = Math.min(length, width);
    for (int start = 0, end = 0; start < shown; start = end) {
      while (end < shown && styles[end].equals(styles[start])) {
        end++;
      }
      spans.add(styles[start].span(new String(characters, start, end - start)));
    }
    if (shown < length) {
      spans.add(new Line.Span("…", Line.Colour.GREY, false));
    }
    return new Line(spans);
  }
}
