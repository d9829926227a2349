package belay.core.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.protocol.Words;
import belay.core.text.Regex;
import belay.core.text.Utf8;
import java.util.Optional;

/**
 * Output as a model gets it: plain text within a budget of bytes, which says what it leaves out.
 *
 * @param end the offset in the log up to which the model has now been served
 */
public record Excerpt(String text, long end) {
  /** Escape codes and progress bars shrink, so more is read than will be given. */
  private static final int RAW_BYTES = 128 * 1024;

  private static final int NOTE_BYTES = 200;
  private static final String GONE = "[its output is no longer kept]";

  /** Everything from an offset on; of too much, the start and the ending. */
  public static Excerpt since(OutputLog log, long from, int budget, boolean complete) {
    long size = log.size();
    if (from > size) {
      return new Excerpt(GONE, from);
    }
    byte[] last = log.readBack(Math.max(from, size - RAW_BYTES), size);
    boolean whole = last.length == size - from;
    int pending = complete ? 0 : pending(last);
    String raw = new String(last, 0, last.length - pending, UTF_8);
    String tail = TerminalText.plain(raw);
    long end = size - pending;
    if (whole && Utf8.length(tail) <= budget) {
      return new Excerpt(tail, end);
    }
    int room = budget - NOTE_BYTES;
    long headEnd = Math.min(from + RAW_BYTES, size - last.length);
    String head = whole ? tail : TerminalText.plain(Utf8.whole(log.readOn(from, headEnd)));
    head = firstLines(head, room / 4);
    tail = lastLines(whole ? tail : withoutPartialLine(tail), room - room / 4);
    long leftOut = Math.max(0, end - from - Utf8.length(head) - Utf8.length(tail));
    String note =
        "[… %s left out. The log has %s: read more with job_output, by from_line or grep …]\n"
            .formatted(Words.size(leftOut), Words.count(log.lines(), "line"));
    return new Excerpt(
        (head.isEmpty() || head.endsWith("\n") ? head : head + "\n") + note + tail, end);
  }

  /** The last lines, seen or not. They count as served only if nothing unseen comes before them. */
  public static Excerpt ending(OutputLog log, long seen, int budget) {
    long size = log.size();
    byte[] last = log.readBack(size - RAW_BYTES, size);
    String all = TerminalText.plain(Utf8.whole(last));
    String tail = lastLines(all, budget);
    if (last.length == size && tail.equals(all)) {
      return new Excerpt(tail, size);
    }
    String note =
        "[… the end of %s: job_output gives more …]\n".formatted(Words.count(log.lines(), "line"));
    return new Excerpt(note + tail, seen);
  }

  /** Numbered lines from a line on: all, or those in which the pattern is found. */
  public static String lines(
      OutputLog log, long from, int count, Optional<Regex> search, int budget) {
    var listing = new Listing(from, count, budget - NOTE_BYTES, search);
    LogLines.scan(log, from, listing::add);
    return listing.finish(log.lines());
  }

  /** How many of the last bytes are a character or escape sequence whose rest is still to come. */
  private static int pending(byte[] bytes) {
    String bytewise = new String(bytes, ISO_8859_1);
    return Math.max(Utf8.unfinished(bytes), bytes.length - TerminalText.finishedLength(bytewise));
  }

  private static String firstLines(String text, int budget) {
    String start = Utf8.first(text, budget);
    int lineEnd = start.lastIndexOf('\n');
    return lineEnd < start.length() / 2 ? start : start.substring(0, lineEnd + 1);
  }

  private static String lastLines(String text, int budget) {
    String end = Utf8.last(text, budget);
    return end.length() == text.length() ? end : withoutPartialLine(end);
  }

  private static String withoutPartialLine(String text) {
    int lineEnd = text.indexOf('\n');
    return lineEnd < text.length() / 2 ? text.substring(lineEnd + 1) : text;
  }
}
