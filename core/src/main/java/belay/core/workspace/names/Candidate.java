package belay.core.workspace.names;

import java.util.Locale;

/**
 * A path, ready to be matched.
 *
 * @param name where its last part begins in {@code lower}
 */
record Candidate(String path, String lower, int name) {
  static final int NO_MATCH = Integer.MAX_VALUE;

  /** More than any path's length, which only decides among equal matches. */
  private static final int STEP = 10_000;

  static Candidate of(String path) {
    String lower = path.toLowerCase(Locale.ROOT);
    return new Candidate(path, lower, lower.lastIndexOf('/', lower.length() - 2) + 1);
  }

  /** The less, the better these small letters match. Without any, the top of the tree is best. */
  int cost(String letters) {
    if (letters.isEmpty()) {
      return STEP * name + (path.startsWith(".") ? 2 : path.endsWith("/") ? 0 : 1);
    }
    int scattered = scattered(letters);
    return scattered == NO_MATCH
        ? NO_MATCH
        : STEP * Math.min(4 + scattered, unbroken(letters)) + path.length();
  }

  private int unbroken(String letters) {
    int at = lower.lastIndexOf(letters);
    if (at < 0) {
      return NO_MATCH;
    }
    if (lower.startsWith(letters, name) || (at == 0 && letters.length() >= name)) {
      return 0;
    }
    return at + letters.length() <= name ? 3 : beginsWord(at) ? 1 : 2;
  }

  /** Matches from the end, so that a file's own name counts before its folders'. */
  private int scattered(String letters) {
    int cost = 0;
    int at = lower.length();
    for (int i = letters.length() - 1; i >= 0; i--) {
      int next = at;
      at = lower.lastIndexOf(letters.charAt(i), at - 1);
      if (at < 0) {
        return NO_MATCH;
      }
      if (next < lower.length() && at != next - 1) {
        cost += beginsWord(next) ? 1 : 3;
      }
    }
    return cost + (beginsWord(at) ? 0 : 2) + (at < name ? 2 : 0);
  }

  private boolean beginsWord(int at) {
    return at == 0
        || !Character.isLetter(lower.charAt(at - 1))
        || (at < path.length() && Character.isUpperCase(path.charAt(at)));
  }
}
