package belay.core.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import belay.core.protocol.Overview;
import belay.core.protocol.Stored;
import belay.core.protocol.Words;
import belay.core.storage.PrivateFiles;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What was said and run in a conversation, as plain lines to search. They are kept in a file beside
 * the log, which is mostly output and far slower to read, and made anew when the log has changed.
 */
public final class SearchText {

  private static final Pattern WANTED =
      Pattern.compile("\"type\":\\s*\"(UserSaid|ModelReplied|CallStarted|Rewound)\"");
  private static final int TYPE_WITHIN = 120;
  private static final int BEFORE = 32;
  private static final int AFTER = 120;

  private final String id;
  private final Path log;
  private final Path kept;

  SearchText(String id, Path log) {
    this.id = id;
    this.log = log;
    kept = log.resolveSibling("wording.txt");
  }

  /** A text as it is compared: on one line, without emphasis, and in one letter case. */
  public static String needle(String text) {
    return fold(plain(text));
  }

  /** The latest match. There is none in a log that cannot be read. */
  public Optional<Overview.Hit> find(String needle) {
    try {
      String lines = lines();
      String folded = fold(lines);
      // Searching forwards is many times faster, and most conversations have no match.
      for (int at = folded.contains(needle) ? folded.lastIndexOf(needle) : -1;
          at >= 0;
          at = folded.lastIndexOf(needle, at - 1)) {
        int line = lines.lastIndexOf('\n', at) + 1;
        int text = lines.indexOf('\t', line) + 1;
        if (line > 0 && at >= text) {
          long seq = Long.parseLong(lines, line, text - 1, 10);
          return Optional.of(
              hit(seq, lines.substring(text, lines.indexOf('\n', at)), at - text, needle.length()));
        }
      }
      return Optional.empty();
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  private Overview.Hit hit(long seq, String text, int at, int length) {
    String before = text.substring(0, at);
    if (before.codePointCount(0, at) > BEFORE) {
      before =
          "…"
              + before
                  .substring(before.offsetByCodePoints(at, -BEFORE))
                  .replaceFirst("^\\S{0,12} ", "");
    }
    String after = text.substring(at + length);
    return new Overview.Hit(
        id,
        seq,
        before,
        text.substring(at, at + length),
        (after.startsWith(" ") ? " " : "") + Words.headline(after, AFTER));
  }

  /** The log's size and time, then a line for each event: its number, a tab and its text. */
  private String lines() throws IOException {
    String stamp = Files.size(log) + " " + Files.getLastModifiedTime(log).toMillis() + "\n";
    String known = Files.exists(kept) ? new String(Files.readAllBytes(kept), UTF_8) : "";
    if (known.startsWith(stamp) && known.endsWith("\n")) {
      return known;
    }
    String fresh = stamp + extract();
    try {
      PrivateFiles.replace(kept, fresh.getBytes(UTF_8));
    } catch (IOException _) {
      // The next search reads the log again.
    }
    return fresh;
  }

  private String extract() throws IOException {
    List<Entry> entries;
    try (var reader = new LogReader(new FileInputStream(log.toFile()), SearchText::isWanted)) {
      entries = reader.rest();
    }
    return Timeline.of(entries).stream()
        .map(entry -> entry.seq() + "\t" + plain(text(entry.event())) + "\n")
        .collect(joining());
  }

  private static boolean isWanted(String record) {
    return WANTED.matcher(record).region(0, Math.min(TYPE_WITHIN, record.length())).find();
  }

  private static String text(Stored event) {
    return switch (event) {
      case Stored.UserSaid said -> said.text();
      case Stored.ModelReplied replied -> replied.message().text();
      case Stored.CallStarted call -> call.label().object();
      default -> "";
    };
  }

  private static String plain(String text) {
    char[] chars =
        Normalizer.normalize(text, Normalizer.Form.NFC)
            .replace("**", "")
            .replace("`", "")
            .toCharArray();
    int length = 0;
    for (char next : chars) {
      if (next > ' ') {
        chars[length++] = next;
      } else if (length > 0 && chars[length - 1] != ' ') {
        chars[length++] = ' ';
      }
    }
    return new String(chars, 0, length).strip();
  }

  /** Unlike {@link String#toLowerCase}, it leaves each character in its place. */
  private static String fold(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = Character.toLowerCase(chars[i] < 128 ? chars[i] : Character.toUpperCase(chars[i]));
    }
    return new String(chars);
  }
}
