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
  private final String text;

  /** Where each character of the text begins in the original. */
  private final int[] origins;

  private Folded(String original, boolean loose) {
    this.original = original;
    origins = new int[original.length()];
    var folded = new StringBuilder(original.length());
    for (int at = 0, next; at < original.length(); at = next) {
      char c = original.charAt(at);
      next = after(at);
      if (loose && isBlank(c)) {
        next = blanksEnd(original, at);
        if (startsLine(original, at) || endsLine(original, next)) {
          continue;
        }
      }
      origins[folded.length()] = at;
      folded.append(Lines.isEnd(c) ? '\n' : loose ? plain(c) : c);
    }
    text = folded.toString();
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
    return text;
  }

  /**
   * The first so many places where the other text, which is not empty, occurs. This is Knuth,
   * Morris and Pratt's search, since {@code indexOf} takes quadratic time in a repetitive file.
   */
  List<Span> find(Folded other, boolean overlapping, int most) {
    String wanted = other.text;
    int[] fallback = new int[wanted.length() + 1];
    for (int i = 1; i < wanted.length(); i++) {
      fallback[i + 1] = extend(wanted, fallback, fallback[i], wanted.charAt(i));
    }
    List<Span> spans = new ArrayList<>();
    int matched = 0;
    for (int at = 0; at < text.length() && spans.size() < most; at++) {
      matched = extend(wanted, fallback, matched, text.charAt(at));
      if (matched == wanted.length()) {
        spans.add(new Span(origins[at - matched + 1], after(origins[at])));
        matched = overlapping ? fallback[matched] : 0;
      }
    }
    return spans;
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
