package belay.core.workspace.edit;

import belay.core.workspace.text.Lines;
import java.util.ArrayList;
import java.util.List;

/**
 * A text without the differences that a search is to overlook, and the way back to the original.
 */
final class Folded {
  /** A range of the original. */
  record Span(int start, int end) {}

  private final String original;
  private final boolean loose;

  private Folded(String original, boolean loose) {
    this.original = original;
    this.loose = loose;
  }

  /** All line ends are alike. */
  static Folded lineEnds(String text) {
    return new Folded(text, false);
  }

  /** So are all quotes of a kind and all runs of blanks, and blanks around a line are gone. */
  static Folded loosely(String text) {
    return new Folded(text, true);
  }

  String text() {
    var text = new StringBuilder(original.length());
    for (int at = kept(0); at < original.length(); at = next(at)) {
      text.append(charAt(at));
    }
    return text.toString();
  }

  /**
   * The first so many places where the other text, which is not empty, occurs. This is Knuth,
   * Morris and Pratt's search, since {@code indexOf} takes quadratic time in a repetitive file.
   */
  List<Span> find(Folded other, boolean overlapping, int most) {
    String wanted = other.text();
    int[] fallback = new int[wanted.length() + 1];
    for (int i = 1; i < wanted.length(); i++) {
      fallback[i + 1] = extend(wanted, fallback, fallback[i], wanted.charAt(i));
    }
    List<Span> spans = new ArrayList<>();
    // Where the last characters began in the original, as a ring: a file is never copied.
    int[] origins = new int[wanted.length()];
    int oldest = 0;
    int matched = 0;
    for (int at = kept(0); at < original.length() && spans.size() < most; at = next(at)) {
      origins[oldest] = at;
      oldest = oldest + 1 < origins.length ? oldest + 1 : 0;
      matched = extend(wanted, fallback, matched, charAt(at));
      if (matched == wanted.length()) {
        spans.add(new Span(origins[oldest], after(at)));
        matched = overlapping ? fallback[matched] : 0;
      }
    }
    return spans;
  }

  private char charAt(int at) {
    char c = original.charAt(at);
    return Lines.isEnd(c) ? '\n' : loose ? plain(c) : c;
  }

  private int next(int at) {
    return kept(loose && isBlank(original.charAt(at)) ? blanksEnd(original, at) : after(at));
  }

  /** This position, or the one after the blanks here if they are overlooked. */
  private int kept(int at) {
    int end = loose ? blanksEnd(original, at) : at;
    return end > at && (startsLine(original, at) || endsLine(original, end)) ? end : at;
  }

  /** How much of the wanted text is matched after one more character. */
  private static int extend(String wanted, int[] fallback, int matched, char next) {
    int length = matched;
    while (length > 0 && wanted.charAt(length) != next) {
      length = fallback[length];
    }
    return wanted.charAt(length) == next ? length + 1 : 0;
  }

  private int after(int at) {
    return at + (original.charAt(at) == '\r' && original.startsWith("\r\n", at) ? 2 : 1);
  }

  static char plain(char c) {
    return switch (c) {
      case '“', '”' -> '"';
      case '‘', '’' -> '\'';
      default -> isBlank(c) ? ' ' : c;
    };
  }

  static boolean isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\u00A0';
  }

  /** The end of the run of blanks, perhaps an empty one, that starts here. */
  static int blanksEnd(String text, int start) {
    int end = start;
    while (end < text.length() && isBlank(text.charAt(end))) {
      end++;
    }
    return end;
  }

  static int blanksStart(String text, int end) {
    int start = end;
    while (start > 0 && isBlank(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  static boolean startsLine(String text, int at) {
    return at == 0 || Lines.isEnd(text.charAt(at - 1));
  }

  static boolean endsLine(String text, int at) {
    return at == text.length() || Lines.isEnd(text.charAt(at));
  }
}
