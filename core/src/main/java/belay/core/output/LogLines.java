package belay.core.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.protocol.Line;
import belay.core.protocol.Reply;
import belay.core.text.Utf8;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Reads a log by line, holding one segment at a time. */
public final class LogLines {
  /** Of a longer line, the rest is neither shown nor searched. */
  private static final int LONGEST_LINE = 1 << 20;

  /** Of a longer line, the window shows the start. */
  private static final int WIDEST_IN_WINDOW = 2000;

  /** Stands for the dropped part of a line, so that the rest is not taken for the whole. */
  static final String CUT = "…";

  private static final int TAIL_BYTES = 8 * 1024;

  public interface Visitor {
    /** Returns whether to go on. The text still has its escape codes. */
    boolean visit(long number, String raw);
  }

  private LogLines() {}

  /** Visits the kept lines from this number on. */
  public static void scan(OutputLog log, long from, Visitor visitor) {
    var line = new ByteArrayOutputStream();
    long limit = log.size();
    long number = 0;
    long expected = -1;
    for (var next = log.pieceWithLine(from);
        next.isPresent() && expected < limit;
        next = log.pieceAt(expected)) {
      OutputLog.Piece piece = next.get();
      if (piece.offset() != expected) {
        if (piece.line() + 1 != number) {
          if (line.size() > 0 && !visitor.visit(number, line.toString(UTF_8) + CUT)) {
            return;
          }
          line.reset();
          number = piece.line() + 1;
        }
        if (piece.offset() > 0 && number >= from) {
          line.writeBytes(CUT.getBytes(UTF_8));
        }
      }
      byte[] bytes = piece.bytes();
      for (int start = 0, end = 0; end < bytes.length; start = ++end) {
        while (end < bytes.length && bytes[end] != '\n') {
          end++;
        }
        if (number >= from) {
          line.write(bytes, start, Math.clamp(LONGEST_LINE - line.size(), 0, end - start));
        }
        if (end < bytes.length) {
          if (number >= from && !visitor.visit(number, line.toString(UTF_8))) {
            return;
          }
          line.reset();
          number++;
        }
      }
      expected = piece.end();
    }
    if (line.size() > 0) {
      visitor.visit(number, line.toString(UTF_8));
    }
  }

  /** Without {@code from}, the last lines. */
  public static Reply.LogPage page(OutputLog log, @Nullable Long from, int count) {
    List<Reply.NumberedLine> lines = new ArrayList<>();
    scan(
        log,
        from != null ? from : log.lines() - count + 1,
        (number, raw) -> {
          lines.add(new Reply.NumberedLine(number, TerminalText.line(raw, WIDEST_IN_WINDOW)));
          return lines.size() < count;
        });
    return new Reply.LogPage(lines, log.lines());
  }

  /** The nearest line at or beyond {@code from} that holds the text, in any letter case. */
  public static Reply.Found search(OutputLog log, String text, long from, boolean backwards) {
    String wanted = text.toLowerCase(Locale.ROOT);
    var found = new AtomicReference<@Nullable Long>();
    scan(
        log,
        backwards ? 1 : from,
        (number, raw) -> {
          if (backwards && number > from) {
            return false;
          }
          if (TerminalText.plain(raw).toLowerCase(Locale.ROOT).contains(wanted)) {
            found.set(number);
            return backwards;
          }
          return true;
        });
    return new Reply.Found(found.get());
  }

  /** The last lines as a terminal would show them now, which a redrawn display needs. */
  public static List<Line> tail(OutputLog log, int count) {
    long size = log.size();
    String raw = Utf8.whole(log.readBack(size - TAIL_BYTES, size));
    List<Line> lines = TerminalText.lines(raw, WIDEST_IN_WINDOW);
    return List.copyOf(lines.subList(Math.max(0, lines.size() - count), lines.size()));
  }
}
