package belay.core.workspace;

import belay.core.workspace.text.Lines;

/**
 * The whole lines at either end that two texts have in common, so that a small change to a large
 * file is compared without splitting all of it.
 *
 * @param start how many characters they take at the start
 * @param end and at the end
 */
record Margins(int start, int end) {
  /** Leaves so many common lines out of each margin. */
  static Margins of(String before, String after, int spared) {
    int shorter = Math.min(before.length(), after.length());
    int start = 0;
    while (start < shorter && before.charAt(start) == after.charAt(start)) {
      start++;
    }
    int end = 0;
    while (end < shorter - start
        && before.charAt(before.length() - 1 - end) == after.charAt(after.length() - 1 - end)) {
      end++;
    }
    // Two more: the line in which they part, and one whose CR may have an LF in one text only.
    int lines = spared + 2;
    return new Margins(
        linesBack(before, start, lines),
        before.length() - linesOn(before, before.length() - end, lines));
  }

  String within(String text) {
    return text.substring(start, text.length() - end);
  }

  private static int linesBack(String text, int from, int lines) {
    for (int at = from, passed = 0; at > 0; at--) {
      if (Lines.endsAt(text, at - 1) && ++passed == lines) {
        return at;
      }
    }
    return 0;
  }

  private static int linesOn(String text, int from, int lines) {
    for (int at = from, passed = 0; at < text.length(); at++) {
      if (Lines.endsAt(text, at) && ++passed == lines) {
        return at + 1;
      }
    }
    return text.length();
  }
}
