package belay.core.workspace.edit;

import static java.util.stream.Collectors.joining;

import belay.core.workspace.text.Lines;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** An edit does not fit one place. The message shows the model the lines that come nearest. */
public final class Mismatch extends Exception {
  static final int PLACES_SHOWN = 5;

  private static final int LINES_SHOWN = 20;
  private static final int LONGEST_LINE = 300;

  /** So many lines from the start of the old text say where it was meant to be. */
  private static final int LINES_COMPARED = 8;

  private static final int SKETCH_BITS = 1024;

  private final boolean ambiguous;

  private Mismatch(String message, boolean ambiguous) {
    super(message, null, false, false);
    this.ambiguous = ambiguous;
  }

  public boolean isAmbiguous() {
    return ambiguous;
  }

  static Mismatch ambiguous(String fault, String file, List<Folded.Span> spans) {
    List<String> lines = file.lines().toList();
    String places =
        spans.stream()
            .limit(PLACES_SHOWN)
            .map(span -> Lines.indexAt(file, span.start()))
            .distinct()
            .map(line -> excerpt(lines, line - 1, line + 2))
            .collect(joining("…\n"));
    return new Mismatch(
        fault + "\n" + places + (spans.size() > PLACES_SHOWN ? "[and more]" : ""), true);
  }

  static Mismatch misindented(String file, Folded.Span span) {
    return new Mismatch(
        "old_text is indented unlike the file, which has:\n"
            + excerpt(
                file.lines().toList(),
                Lines.indexAt(file, span.start()),
                Lines.indexAt(file, span.end() - 1) + 1),
        false);
  }

  static Mismatch missing(String file, String old) {
    List<String> wanted = Folded.loosely(old).text().strip().lines().toList();
    List<String> lines = Folded.loosely(file).text().lines().toList();
    int start = likeliestStart(lines, wanted);
    if (start < 0) {
      return new Mismatch("old_text is not in the file, nor is anything like it.", false);
    }
    int same = 0;
    while (same < Math.min(wanted.size(), lines.size() - start) - 1
        && lines.get(start + same).equals(wanted.get(same))) {
      same++;
    }
    // Of a long text, the model needs the part where it first went wrong.
    int from = start + Math.max(-1, same - LINES_SHOWN / 2);
    return new Mismatch(
        "old_text is not in the file. The nearest lines are:\n"
            + excerpt(file.lines().toList(), from, start + wanted.size() + 1),
        false);
  }

  /** Each line votes, by likeness, for the start that would put it opposite a wanted line. */
  private static int likeliestStart(List<String> lines, List<String> wanted) {
    List<BitSet> sketches = wanted.stream().limit(LINES_COMPARED).map(Mismatch::sketch).toList();
    Map<Integer, Double> votes = new HashMap<>();
    for (int i = 0; i < lines.size(); i++) {
      BitSet line = sketch(lines.get(i));
      for (int j = 0; j < sketches.size(); j++) {
        var common = (BitSet) line.clone();
        common.and(sketches.get(j));
        int shared = common.cardinality();
        double likeness = 2.0 * shared / (line.cardinality() + sketches.get(j).cardinality() + 1);
        if (likeness > 0.3) {
          votes.merge(i - j, likeness * likeness * shared, Double::sum);
        }
      }
    }
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(vote -> Math.max(0, vote.getKey()))
        .orElse(-1);
  }

  /** The pairs of neighbouring characters in a line, hashed. */
  private static BitSet sketch(String line) {
    var pairs = new BitSet(SKETCH_BITS);
    for (int i = 1; i < line.length(); i++) {
      pairs.set((line.charAt(i - 1) * 97 + line.charAt(i)) % SKETCH_BITS);
    }
    return pairs;
  }

  private static String excerpt(List<String> lines, int from, int to) {
    return IntStream.range(Math.max(0, from), Math.min(lines.size(), to))
        .limit(LINES_SHOWN)
        .mapToObj(i -> (i + 1) + "\t" + Lines.around(lines.get(i), 0, LONGEST_LINE) + "\n")
        .collect(joining());
  }
}
