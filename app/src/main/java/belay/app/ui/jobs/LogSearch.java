package belay.app.ui.jobs;

import belay.app.ui.state.Latest;
import belay.app.ui.state.Watched;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A search through a whole log, from match to match and around its ends. */
final class LogSearch extends Watched {
  record Hit(long line, String text) {}

  private static final int LINES_ABOVE = 2;

  private final Log log;
  private final Latest latest = new Latest();
  private @Nullable Hit hit;
  private String status = "";

  LogSearch(Log log) {
    this.log = log;
  }

  Optional<Hit> hit() {
    return Optional.ofNullable(hit);
  }

  String status() {
    return status;
  }

  /** Forgets the match, and the answer to a search that is under way. */
  void reset() {
    latest.overtake();
    report(null, "");
  }

  void find(String text, boolean backwards) {
    if (!text.isEmpty()) {
      long place = log.isFollowing() ? edge(backwards) : log.top();
      long start = hit == null ? place : hit.line() + (backwards ? -1 : 1);
      report(hit, "Searching…");
      latest.overtake();
      search(text, start, backwards);
    }
  }

  private void search(String text, long start, boolean backwards) {
    log.search(
        text,
        start,
        backwards,
        latest.only(
            found -> {
              Long line = found.line();
              if (line != null) {
                log.moveToRow(log.rowOf(line) - LINES_ABOVE);
                report(new Hit(line, text), String.format(Locale.ROOT, "Line %,d", line));
              } else if (start != edge(backwards)) {
                search(text, edge(backwards), backwards);
              } else {
                report(null, "No match");
              }
            }),
        latest.only(reason -> report(null, reason)));
  }

  private static long edge(boolean backwards) {
    return backwards ? Long.MAX_VALUE : 1;
  }

  private void report(@Nullable Hit found, String text) {
    hit = found;
    status = text;
    changed();
  }
}
