package belay.core.workspace.walk;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pattern of paths as in an ignore file, with {@code {a,b}}. A first {@code !} inverts it. */
public final class FilePattern {
  /** Reading a pattern can take time by the square of its length. */
  static final int LONGEST = 2000;

  private static final int MOST_ALTERNATIVES = 500;
  private static final Pattern BRACES = Pattern.compile("(?<!\\\\)\\{([^{}]*+)}");

  public static final FilePattern ALL = new FilePattern("*");

  private final List<PathPattern> patterns = new ArrayList<>();
  private final boolean inverted;

  /** Throws {@link IllegalArgumentException} if it is too long or has too many alternatives. */
  public FilePattern(String glob) {
    if (glob.length() > LONGEST) {
      throw new IllegalArgumentException("The glob is longer than " + LONGEST + " characters");
    }
    inverted = glob.startsWith("!");
    Deque<String> pending = new ArrayDeque<>(List.of(glob.substring(inverted ? 1 : 0)));
    for (int taken = 0; !pending.isEmpty(); taken++) {
      if (taken > MOST_ALTERNATIVES) {
        throw new IllegalArgumentException("The glob has too many alternatives");
      }
      String next = pending.pop();
      Matcher braces = BRACES.matcher(next);
      if (braces.find()) {
        for (String choice : braces.group(1).split(",", -1)) {
          pending.push(next.substring(0, braces.start()) + choice + next.substring(braces.end()));
        }
      } else {
        add(next.replaceFirst("^\\./", "/").replaceFirst("/$", "/**"));
      }
    }
  }

  private void add(String pattern) {
    patterns.add(new PathPattern(pattern));
    // Web frameworks have folders such as [id], which a model copies as they are.
    if (pattern.contains("[")) {
      patterns.add(new PathPattern(pattern.replace("[", "\\[")));
    }
  }

  /** Whether it matches this relative path, or a folder on the way. An inverted one covers none. */
  public boolean covers(Path path) {
    for (Path step = path; step != null && !inverted; step = step.getParent()) {
      if (admits(Walker.names(step), 0, false)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a walk needs this path, which is made of the names after the first {@code from}. */
  boolean admits(String[] names, int from, boolean folder) {
    for (PathPattern pattern : patterns) {
      if ((folder && !inverted) ? pattern.reachesInto(names, from) : pattern.matches(names, from)) {
        return !inverted;
      }
    }
    return inverted;
  }
}
