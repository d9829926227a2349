package belay.core.workspace;

import belay.core.protocol.Diff;
import belay.core.protocol.Words;
import belay.core.workspace.text.Alignment;
import belay.core.workspace.text.Cuts;
import belay.core.workspace.text.Lines;
import java.util.ArrayList;
import java.util.List;

/** Compares two texts by line. A line whose end alone has changed counts as changed. */
public final class Diffs {
  private static final int CONTEXT = 2;
  private static final int MOST_ROWS = 5_000;
  private static final int MOST_CHARACTERS = 500_000;
  private static final int LONGEST_ROW = 20_000;

  private final List<String> before;
  private final List<String> after;
  private final int linesAbove;
  private final List<Diff.Row> rows = new ArrayList<>();

  /** How many lines of the new text have been shown or passed over. */
  private int shown;

  private Diffs(String before, String after) {
    Margins same = Margins.of(before, after, CONTEXT);
    this.before = lines(same.within(before));
    this.after = lines(same.within(after));
    this.linesAbove = Lines.indexAt(before, same.start());
  }

  private static List<String> lines(String text) {
    List<String> lines = Lines.split(text);
    return lines.getLast().isEmpty() ? lines.subList(0, lines.size() - 1) : lines;
  }

  /** The whole difference, however large. */
  public static Diff between(String before, String after) {
    return new Diffs(before, after).diff();
  }

  /** Small enough for an event. It keeps the counts, and its last row says what is left out. */
  public static Diff bounded(Diff diff) {
    List<Diff.Row> kept = new ArrayList<>();
    int characters = 0;
    for (Diff.Row row : diff.rows()) {
      if (kept.size() == MOST_ROWS || characters > MOST_CHARACTERS) {
        String rest = Words.count(diff.rows().size() - kept.size(), "more line");
        kept.add(new Diff.Row(Diff.Kind.GAP, 0, rest + " not shown"));
        break;
      }
      kept.add(new Diff.Row(row.kind(), row.number(), cut(row.text())));
      characters += kept.getLast().text().length();
    }
    return new Diff(kept, diff.added(), diff.removed());
  }

  private static String cut(String text) {
    if (text.length() <= LONGEST_ROW) {
      return text;
    }
    int cut = Cuts.before(text, LONGEST_ROW);
    String rest = Words.count(text.codePointCount(cut, text.length()), "more character");
    return text.substring(0, cut) + "… [" + rest + " not shown]";
  }

  private Diff diff() {
    int[] origins = Alignment.origins(before, after);
    int oldStart = 0;
    int newStart = 0;
    for (int newEnd = 0; newEnd <= after.size(); newEnd++) {
      int oldEnd = newEnd == after.size() ? before.size() : origins[newEnd];
      if (oldEnd == Alignment.NEW) {
        continue;
      }
      if (oldStart < oldEnd || newStart < newEnd) {
        context(newStart);
        add(Diff.Kind.REMOVED, before, oldStart, oldEnd);
        add(Diff.Kind.ADDED, after, newStart, newEnd);
        shown = newEnd;
      }
      oldStart = oldEnd + 1;
      newStart = newEnd + 1;
    }
    if (!rows.isEmpty()) {
      show(shown, Math.min(after.size(), shown + CONTEXT));
    }
    return new Diff(rows, count(Diff.Kind.ADDED), count(Diff.Kind.REMOVED));
  }

  /** The unchanged lines up to the next change, with a gap if they are many. */
  private void context(int next) {
    if (rows.isEmpty()) {
      show(Math.max(0, next - CONTEXT), next);
    } else if (next - shown > 2 * CONTEXT + 1) {
      show(shown, shown + CONTEXT);
      rows.add(new Diff.Row(Diff.Kind.GAP, 0, ""));
      show(next - CONTEXT, next);
    } else {
      show(shown, next);
    }
  }

  private void show(int from, int to) {
    add(Diff.Kind.CONTEXT, after, from, to);
  }

  private void add(Diff.Kind kind, List<String> lines, int from, int to) {
    for (int i = from; i < to; i++) {
      rows.add(new Diff.Row(kind, linesAbove + i + 1, Lines.body(lines.get(i))));
    }
  }

  private int count(Diff.Kind kind) {
    return (int) rows.stream().filter(row -> row.kind() == kind).count();
  }
}
