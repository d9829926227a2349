package belay.core.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.protocol.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;

/** Reads the intact records of a log, and counts the lines that are not. */
final class LogReader implements AutoCloseable {
  /** The format that this Belay writes, and the newest that it reads. */
  static final int FORMAT = 1;

  /** No text can hold this, as its quotes would be escaped. */
  private static final Pattern RECORD_START = Pattern.compile("(?=\\{\"seq\":)");

  private static final Pattern NEWER = Pattern.compile("\"format\":\\s*(\\d{1,9})");

  private final BufferedReader lines;
  private final Queue<String> pieces = new ArrayDeque<>();
  private final Predicate<String> wanted;
  private int damaged;

  LogReader(InputStream log) {
    this(log, _ -> true);
  }

  /** Passes over the lines that are not wanted, without parsing them. */
  LogReader(InputStream log, Predicate<String> wanted) {
    this.wanted = wanted;
    this.lines = new BufferedReader(new InputStreamReader(log, UTF_8));
  }

  Optional<Entry> next() throws IOException {
    while (fill()) {
      // An editor can leave a byte order mark.
      String piece = pieces.remove();
      piece = piece.startsWith("\uFEFF") ? piece.substring(1) : piece;
      if (!piece.isBlank()) {
        Optional<Entry> entry = parse(piece);
        if (entry.isPresent()) {
          return entry;
        }
        damaged++;
      }
    }
    return Optional.empty();
  }

  List<Entry> rest() throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (var entry = next(); entry.isPresent(); entry = next()) {
      entries.add(entry.get());
    }
    return entries;
  }

  /** A crash can leave zeros before a record, or in the place of a line's end. */
  private boolean fill() throws IOException {
    for (String line; pieces.isEmpty() && (line = lines.readLine()) != null; ) {
      if (!wanted.test(line)) {
        continue;
      }
      boolean whole = line.lastIndexOf("{\"seq\":") <= 0 && line.indexOf('\0') < 0;
      (whole ? Stream.of(line) : RECORD_START.splitAsStream(line).flatMap(LogReader::partFromZeros))
          .forEach(pieces::add);
    }
    return !pieces.isEmpty();
  }

  private static Stream<String> partFromZeros(String piece) {
    return Stream.of(piece.split("(?<=})(?=\0)", 2));
  }

  private static Optional<Entry> parse(String line) throws IOException {
    if (line.contains("\"Created\"")) {
      Matcher format = NEWER.matcher(line);
      if (format.find() && Integer.parseInt(format.group(1)) > FORMAT) {
        throw new IOException(
            "its log has format " + format.group(1) + ", which needs a newer Belay");
      }
    }
    try {
      return Optional.ofNullable(Json.MAPPER.readValue(line, Entry.class)).filter(Wholeness::holds);
    } catch (JacksonException _) {
      return Optional.empty();
    }
  }

  int damaged() {
    return damaged;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
