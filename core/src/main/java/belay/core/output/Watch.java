package belay.core.output;

import belay.core.text.Regex;
import belay.core.text.Utf8;

/** Looks for a pattern in a growing log, reading each part once. */
public final class Watch {
  private static final int CHUNK = 128 * 1024;

  /** An unfinished line is looked at again with what follows, as far back as this. */
  private static final int OVERLAP = 4 * 1024;

  private final OutputLog log;
  private final Regex search;
  private long position;
  private long seen;
  private boolean cut;

  public Watch(OutputLog log, long from, Regex search) {
    this.log = log;
    this.search = search;
    this.position = from;
    this.seen = from;
  }

  /** Reads what has come since the last look. */
  public boolean found() {
    return foundBefore(log.size());
  }

  public boolean foundBefore(long size) {
    while (seen < size) {
      byte[] bytes = log.readOn(position, Math.min(size, position + CHUNK));
      if (position + bytes.length <= seen) {
        position =
            seen = log.pieceAt(seen).map(piece -> Math.max(piece.offset(), seen + 1)).orElse(size);
        cut = true;
        continue;
      }
      String raw = (cut ? LogLines.CUT : "") + Utf8.whole(bytes);
      // A bar's passing states count as well as its last.
      if (search.indexIn(TerminalText.plain(raw.replace("\r\n", "\n").replace('\r', '\n'))) >= 0) {
        return true;
      }
      seen = position + bytes.length;
      int lineStart = bytes.length;
      while (lineStart > Math.max(0, bytes.length - OVERLAP) && bytes[lineStart - 1] != '\n') {
        lineStart--;
      }
      position += lineStart;
      cut = lineStart > 0 ? bytes[lineStart - 1] != '\n' : cut;
    }
    return false;
  }
}
