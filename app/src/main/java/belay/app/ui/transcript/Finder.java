package belay.app.ui.transcript;

import belay.app.ui.state.Watched;
import belay.app.ui.state.fold.Foldable;
import belay.app.ui.state.fold.Row;
import belay.app.ui.state.fold.Rows;
import belay.app.ui.state.fold.Unread;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.IndexRange;
import org.jspecify.annotations.Nullable;

/**
 * Finds a text in all rows, in any letter case. Matches are counted on another thread, and known by
 * their event, since rows move as replies are parsed.
 */
final class Finder extends Watched {
  /** The range is in the row's text, or in the headline or the detail of one that folds. */
  record Match(int row, boolean inDetail, IndexRange range) {}

  private final Rows rows;
  private final Runnable reveal;
  private @Nullable Pattern pattern;
  private NavigableMap<Long, Integer> counts = new TreeMap<>();
  private final AtomicInteger round = new AtomicInteger();
  private boolean counted;
  private long seq;
  private int nth;

  /** The action brings the current match into sight. */
  Finder(Rows rows, Runnable reveal) {
    this.rows = rows;
    this.reveal = reveal;
  }

  /** Goes to the first match in this event, or else in the nearest one before it. */
  void search(String text, long near) {
    pattern = text.isEmpty() ? null : Phrase.pattern(text);
    counted = false;
    seq = near;
    nth = 0;
    recount();
    changed();
  }

  void recount() {
    int mine = round.incrementAndGet();
    Pattern sought = pattern;
    if (sought == null) {
      return;
    }
    List<Row> all = List.copyOf(rows);
    List<Long> seqs = rows.seqs();
    Thread.startVirtualThread(
        () -> {
          NavigableMap<Long, Integer> found = new TreeMap<>();
          for (int i = 0; i < all.size() && round.get() == mine; i++) {
            int count = matches(sought, all.get(i), i).size();
            if (count > 0) {
              found.merge(seqs.get(i), count, Integer::sum);
            }
          }
          Platform.runLater(() -> take(mine, found));
        });
  }

  private void take(int from, NavigableMap<Long, Integer> found) {
    if (from != round.get()) {
      return;
    }
    boolean first = !counted;
    counted = true;
    counts = found;
    if (!counts.isEmpty() && nth >= counts.getOrDefault(seq, 0)) {
      seq = Objects.requireNonNullElse(counts.floorKey(seq), counts.firstKey());
      nth = 0;
    }
    if (first) {
      step(0);
    }
    changed();
  }

  /** To the next match for 1 and the one before for -1, round the ends. */
  void step(int direction) {
    if (!counted || counts.isEmpty()) {
      return;
    }
    nth += direction;
    if (nth < 0) {
      seq = Objects.requireNonNullElse(counts.lowerKey(seq), counts.lastKey());
      nth = counts.getOrDefault(seq, 1) - 1;
    } else if (nth >= counts.getOrDefault(seq, 0)) {
      seq = Objects.requireNonNullElse(counts.higherKey(seq), counts.firstKey());
      nth = 0;
    }
    for (int i = rows.firstOf(seq); i < rows.end() && rows.seq(i) == seq; i++) {
      rows.read(i);
    }
    reveal.run();
    changed();
  }

  Optional<Match> current() {
    return IntStream.range(counted ? rows.firstOf(seq) : rows.end(), rows.end())
        .takeWhile(row -> rows.seq(row) == seq)
        .mapToObj(this::in)
        .flatMap(List::stream)
        .skip(nth)
        .findFirst();
  }

  List<Match> in(int row) {
    return pattern == null ? List.of() : matches(pattern, rows.get(row), row);
  }

  private static List<Match> matches(Pattern pattern, Row row, int index) {
    String line =
        switch (row) {
          case Foldable fold -> fold.headline();
          case Unread unread -> unread.words();
          default -> row.text();
        };
    List<Match> matches = new ArrayList<>();
    pattern.matcher(line).results().forEach(it -> matches.add(new Match(index, false, range(it))));
    if (row instanceof Foldable fold) {
      pattern
          .matcher(fold.detail())
          .results()
          .forEach(it -> matches.add(new Match(index, true, range(it))));
    }
    return matches;
  }

  private static IndexRange range(MatchResult match) {
    return new IndexRange(match.start(), match.end());
  }

  String status() {
    if (!counted) {
      return pattern == null ? "" : "…";
    }
    return counts.isEmpty()
        ? "No matches"
        : String.format(Locale.ROOT, "%,d of %,d", sum(counts.headMap(seq)) + nth + 1, sum(counts));
  }

  private static long sum(Map<Long, Integer> some) {
    return some.values().stream().mapToLong(Integer::longValue).sum();
  }
}
