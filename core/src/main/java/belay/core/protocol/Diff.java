package belay.core.protocol;

import java.util.List;

/** The changed lines of a file, with a little context. */
public record Diff(List<Row> rows, int added, int removed) {
  /** The number is the old file's for a removed line, and the new file's for the others. */
  public record Row(Kind kind, int number, String text) {
    public String sign() {
      return switch (kind) {
        case ADDED -> "+";
        case REMOVED -> "-";
        case CONTEXT -> " ";
        case GAP -> "…";
      };
    }
  }

  public enum Kind {
    CONTEXT,
    ADDED,
    REMOVED,
    /** Stands for lines that are not shown. */
    GAP
  }
}
