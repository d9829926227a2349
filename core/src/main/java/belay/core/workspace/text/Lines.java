package belay.core.workspace.text;

import java.util.ArrayList;
import java.util.List;

/** Lines that keep their own ends: LF, CRLF or CR. */
public final class Lines {
  private Lines() {}

  public static boolean isEnd(char c) {
    return c == '\n' || c == '\r';
  }

  /** Whether this is a line's last character. */
  public static boolean endsAt(String text, int at) {
    return isEnd(text.charAt(at)) && !text.startsWith("\r\n", at);
  }

  /** The number of the line that holds this position, counted from 0. */
  public static int indexAt(String text, int position) {
    int index = 0;
    for (int at = 0; at < position; at++) {
      index += endsAt(text, at) ? 1 : 0;
    }
    return index;
  }

  /** The last one has no line end, and is empty if the text ends with one. */
  public static List<String> split(String text) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      if (endsAt(text, at)) {
        lines.add(text.substring(start, at + 1));
        start = at + 1;
      }
    }
    lines.add(text.substring(start));
    return lines;
  }

  public static String end(String line) {
    if (line.endsWith("\n")) {
      return line.endsWith("\r\n") ? "\r\n" : "\n";
    }
    return line.endsWith("\r") ? "\r" : "";
  }

  public static String body(String line) {
    return line.substring(0, line.length() - end(line).length());
  }

  /** The line, or if it is too long a part of it that shows this position, with ellipses. */
  public static String around(String line, int position, int length) {
    int start = Math.max(0, Math.min(position - length / 4, line.length() - length));
    int end = Cuts.after(line, Math.min(line.length(), start + length));
    start = Cuts.before(line, start);
    return (start > 0 ? "…" : "") + line.substring(start, end) + (end < line.length() ? "…" : "");
  }
}
