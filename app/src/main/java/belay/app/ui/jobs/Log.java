package belay.app.ui.jobs;

import belay.app.ui.state.Watched;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.fold.Job;
import belay.core.protocol.Line;
import belay.core.protocol.Reply;
import belay.core.protocol.Reply.NumberedLine;
import belay.core.protocol.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A window over a job's log, of any size: the lines around the user's place, or the last ones. */
final class Log extends Watched {
  private static final int PAGE = 1000;
  private static final int LAST_PAGE = 150;

  /** More than a screen holds, so that the page moves on before the user sees its edge. */
  private static final int MARGIN = 200;

  private final Client client;
  private final String conversation;
  private final Job job;
  private List<NumberedLine> lines = List.of();
  private Gap gap = Gap.NONE;
  private long total;
  private long top = 1;
  private String note = "";

  /** The first line of the page that is wanted; none while the end is followed. */
  private @Nullable Long from;

  private boolean reading;
  private boolean stale;

  Log(Client client, String conversation, Job job) {
    this.client = client;
    this.conversation = conversation;
    this.job = job;
  }

  /** A line that says so stands in for those that were dropped, under the first one's number. */
  List<NumberedLine> lines() {
    return lines;
  }

  /** Why there are no lines, if there are none. */
  String note() {
    return note;
  }

  boolean isFollowing() {
    return from == null;
  }

  /** The line at the top of the view, unless the end is followed. */
  long top() {
    return top;
  }

  /** The whole log's height, in which a dropped middle counts as one row. */
  long rows() {
    return gap.rowOf(total);
  }

  long rowOf(long line) {
    return gap.rowOf(line);
  }

  void moveToRow(long row) {
    moveTo(gap.lineAt(Math.max(1, row)));
  }

  void moveTo(long line) {
    top = line;
    long into = from == null ? -1 : rowOf(top) - rowOf(from);
    if (into < Math.min(MARGIN, rowOf(top) - 1) || into > PAGE - MARGIN) {
      centre();
    }
    changed();
  }

  private void centre() {
    from = gap.lineAt(Math.max(1, rowOf(top) - PAGE / 2));
    refresh();
  }

  void follow() {
    if (from != null) {
      from = null;
      refresh();
      changed();
    }
  }

  /** Reads the page anew. However often this is called, one request is under way at most. */
  void refresh() {
    stale = reading;
    if (!reading) {
      reading = true;
      Long asked = from;
      boolean ended = !job.isRunning();
      client.ask(
          new Request.ReadLog(conversation, job.id(), asked, asked == null ? LAST_PAGE : PAGE),
          page -> arrived(asked, page, ended),
          this::refused);
    }
  }

  private void arrived(@Nullable Long asked, Reply.LogPage page, boolean ended) {
    total = page.total();
    long first = page.lines().isEmpty() ? 0 : page.lines().getFirst().number();
    if (asked != null && asked > 1 && first > asked) {
      // Every line holds the empty text, so this finds the last one before the gap.
      search("", asked, true, kept -> crossGap(kept.line(), first), this::refused);
      return;
    }
    if (Objects.equals(asked, from)) {
      lines = withGaps(page.lines(), asked == null ? first : asked);
      note = lines.isEmpty() ? whyEmpty(ended) : "";
    }
    finishReading();
  }

  private void crossGap(@Nullable Long kept, long nextKept) {
    gap = Gap.between(kept == null ? 0 : kept, nextKept);
    if (from != null) {
      centre();
    }
    finishReading();
  }

  private void refused(String reason) {
    lines = List.of();
    note = reason;
    finishReading();
  }

  private void finishReading() {
    reading = false;
    if (stale) {
      refresh();
    }
    changed();
  }

  private List<NumberedLine> withGaps(List<NumberedLine> kept, long first) {
    List<NumberedLine> all = new ArrayList<>();
    long last = first - 1;
    for (NumberedLine line : kept) {
      if (line.number() > last + 1) {
        gap = Gap.between(last, line.number());
        all.add(new NumberedLine(gap.first(), dropped(gap.lines())));
      }
      all.add(line);
      last = line.number();
    }
    return all;
  }

  private static Line dropped(long count) {
    String text = String.format(Locale.ROOT, "… %,d lines were dropped to save room …", count);
    return new Line(List.of(new Line.Span(text, Line.Colour.YELLOW, true)));
  }

  private String whyEmpty(boolean ended) {
    if (!ended) {
      return "No output yet.";
    }
    return job.hasPrinted() ? "This log is no longer kept." : "There is no output.";
  }

  void search(
      String text,
      long start,
      boolean backwards,
      Consumer<Reply.Found> then,
      Consumer<String> refused) {
    client.ask(
        new Request.SearchLog(conversation, job.id(), text, start, backwards), then, refused);
  }
}
