package belay.core.worktree;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/** What one of git's trees has at a path. The blob is empty if it has nothing. */
record Version(String mode, String blob) {
  static final String SUBMODULE = "160000";
  private static final String EXECUTABLE = "100755";
  private static final String ABSENT = "000000";

  record Pair(Version before, Version after) {}

  /** The paths at which two trees differ. */
  static SequencedMap<String, Pair> between(Git git, String before, String after)
      throws IOException {
    List<String> fields = git.names("", "diff-tree", "-r", "-z", "--no-renames", before, after);
    SequencedMap<String, Pair> pairs = new LinkedHashMap<>();
    for (int i = 0; i < fields.size(); i += 2) {
      List<String> words = List.of(fields.get(i).substring(1).split(" "));
      pairs.put(
          fields.get(i + 1),
          new Pair(of(words.get(0), words.get(2)), of(words.get(1), words.get(3))));
    }
    return pairs;
  }

  private static Version of(String mode, String blob) {
    return new Version(mode, mode.equals(ABSENT) ? "" : blob);
  }

  boolean exists() {
    return !blob.isEmpty();
  }

  boolean isFile() {
    return mode.startsWith("100");
  }

  boolean isLink() {
    return mode.equals("120000");
  }

  boolean isExecutable() {
    return mode.equals(EXECUTABLE);
  }
}
