package belay.app.ui.changes;

import belay.app.ui.look.Visible;
import belay.app.ui.syntax.DiffHighlighter;
import belay.app.ui.syntax.Token;
import belay.core.protocol.Diff;
import java.util.ArrayList;
import java.util.List;

/** A row of the diff on show. */
sealed interface DiffLine {
  int DEEPEST_HANG = 8;

  /** Begins a hunk. They count from 0. */
  record Hunk(int index, int firstLine) implements DiffLine {}

  /** The indent is left out of the tokens, so that a wrapped line hangs under its own start. */
  record Code(Diff.Row row, int indent, List<Token> tokens) implements DiffLine {}

  /** Stands for the rows that have not been fetched. */
  record More(int rows) implements DiffLine {}

  /** Takes a while the first time for a language, so it is not for the window's thread. */
  static List<DiffLine> of(String path, List<Diff.Row> rows, int total) {
    DiffHighlighter highlighter = new DiffHighlighter(path);
    List<DiffLine> lines = new ArrayList<>();
    int hunks = 0;
    boolean begins = true;
    for (Diff.Row row : rows) {
      if (row.kind() == Diff.Kind.GAP) {
        highlighter.next(row.kind(), "");
        begins = true;
        continue;
      }
      if (begins) {
        lines.add(new Hunk(hunks++, row.number()));
        begins = false;
      }
      String text = Visible.text(row.text().replaceFirst("^\uFEFF", "")).replace("\t", "    ");
      lines.add(code(row, highlighter.next(row.kind(), text)));
    }
    if (total > rows.size()) {
      lines.add(new More(total - rows.size()));
    }
    return lines;
  }

  private static Code code(Diff.Row row, List<Token> tokens) {
    if (tokens.isEmpty()) {
      return new Code(row, 0, tokens);
    }
    Token first = tokens.getFirst();
    int indent =
        Math.min(DEEPEST_HANG, first.text().length() - first.text().stripLeading().length());
    List<Token> rest = new ArrayList<>(tokens);
    rest.set(0, new Token(first.text().substring(indent), first.role()));
    return new Code(row, indent, rest);
  }
}
