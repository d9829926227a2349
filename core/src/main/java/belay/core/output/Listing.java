package belay.core.output;

import belay.core.protocol.Words;
import belay.core.text.Regex;
import belay.core.text.Utf8;
import java.util.Optional;

/** Gathers numbered lines of a log until a count or a budget of bytes is reached. */
final class Listing {
  /** How much of a long line is shown on each side of a match. */
  private static final int AROUND_MATCH = 300;

  private static final int MOST_SKIPPED = 3;

  private final StringBuilder text = new StringBuilder();
  private final Optional<Regex> search;
  private final int budget;
  private int linesLeft;
  private int used;
  private int skipped;
  private long next;
  private boolean full;

  Listing(long from, int count, int budget, Optional<Regex> search) {
    this.next = from;
    this.linesLeft = count;
    this.budget = budget;
    this.search = search;
  }

  /** Returns whether there is room for more. */
  boolean add(long number, String raw) {
    if (number > next) {
      append("[lines %d to %d are no longer kept]\n".formatted(next, number - 1));
    }
    next = number;
    String line = TerminalText.plain(raw);
    int match = search.map(pattern -> find(pattern, line)).orElse(0);
    if (match >= 0) {
      String row = number + "\t" + (search.isPresent() ? around(line, match) : line);
      String fitting = Utf8.first(row, Math.max(0, budget - used));
      full = linesLeft-- == 0 || (!fitting.equals(row) && used > budget / 2);
      if (full) {
        return false;
      }
      append(fitting + (fitting.equals(row) ? "\n" : "…\n"));
    }
    next++;
    return true;
  }

  /** One minified line should not make the whole log unsearchable. */
  private int find(Regex pattern, String line) {
    try {
      return pattern.indexIn(line);
    } catch (Regex.TooSlow tooSlow) {
      if (++skipped > MOST_SKIPPED) {
        throw tooSlow;
      }
      append("[line " + next + " is too long for this pattern]\n");
      return -1;
    }
  }

  private static String around(String line, int match) {
    int before = line.codePointCount(0, match);
    int start = line.offsetByCodePoints(0, Math.max(0, before - AROUND_MATCH));
    String rest = line.substring(start);
    String shown = Utf8.first(rest, 4 * 2 * AROUND_MATCH);
    return (start > 0 ? "…" : "") + shown + (shown.equals(rest) ? "" : "…");
  }

  private void append(String more) {
    text.append(more);
    used += Utf8.length(more);
  }

  String finish(long total) {
    if (full) {
      return text + "[more from line %d, of %d]".formatted(next, total);
    }
    return text
        + "[%s; the log has %s]"
            .formatted(text.isEmpty() ? "no such lines" : "no more", Words.count(total, "line"));
  }
}
