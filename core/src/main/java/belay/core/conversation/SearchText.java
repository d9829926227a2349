package belay.core.conversation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.protocol.Overview;
import belay.core.protocol.Stored;
import belay.core.protocol.Words;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The {@link Wording} of a log, as lines to search. They are kept in a file beside the log, which
 * is far slower to read, and made anew when the log has changed. The file is scanned as bytes.
 */
public final class SearchText {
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

  /** A text as it is compared. */
  public static String needle(String text) {
    return Wording.fold(Wording.plain(text));
  }

  /**
   * The latest match, or of results the latest if nothing else has one. There is none in a log that
   * cannot be read. An empty needle only brings the file up to date.
   */
  Optional<Overview.Hit> find(String needle) {
    try {
      String lines = lines();
      String sought = bytewise(needle);
      for (int at = needle.isEmpty() ? -1 : lines.indexOf(sought);
          at >= 0;
          at = lines.indexOf(sought, at + 1)) {
        int line = lines.lastIndexOf('\n', at) + 1;
        int tab = lines.indexOf('\t', line, at);
        if (tab >= 0) {
          return hit(lines.substring(line, tab), needle);
        }
      }
      return Optional.empty();
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /** The lines have lost their letter case, so this reads the event itself. */
  private Optional<Overview.Hit> hit(String seq, String needle) throws IOException {
    String field = seq + ",";
    for (Entry entry : read(record -> record.contains(field))) {
      String text = seq.equals(Long.toString(entry.seq())) ? Wording.of(entry.event()) : "";
      int at = Wording.fold(text).indexOf(needle);
      if (at >= 0) {
        return Optional.of(hit(entry.seq(), text, at, needle.length()));
      }
    }
    return Optional.empty();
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

  /**
   * A line for each event, with its number, a tab and its text; then the log's size and time. As
   * those come last, a file that was cut short is stale, and none need be forced to the disk.
   */
  private String lines() throws IOException {
    String stamp = "\n" + Files.size(log) + " " + Files.getLastModifiedTime(log).toMillis() + "\n";
    String known = Files.exists(kept) ? Files.readString(kept, ISO_8859_1) : "";
    if (known.endsWith(stamp)) {
      return known;
    }
    var fresh = new StringBuilder();
    for (Entry entry : bestFirst()) {
      String text = Wording.of(entry.event());
      if (!text.isEmpty()) {
        fresh.append('\n').append(entry.seq()).append('\t').append(bytewise(Wording.fold(text)));
      }
    }
    String lines = fresh.append(stamp).toString();
    try {
      Files.writeString(kept, lines, ISO_8859_1);
    } catch (IOException _) {
      // The next search reads the log again.
    }
    return lines;
  }

  private List<Entry> bestFirst() throws IOException {
    return Timeline.of(read(Wording::mayBeIn)).reversed().stream()
        .sorted(Comparator.comparing(entry -> entry.event() instanceof Stored.CallEnded))
        .toList();
  }

  private List<Entry> read(Predicate<String> wanted) throws IOException {
    try (var reader = new LogReader(new FileInputStream(log.toFile()), wanted)) {
      return reader.rest();
    }
  }

  /** A character for each byte of UTF-8. Such a string is read and searched without decoding. */
  private static String bytewise(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
