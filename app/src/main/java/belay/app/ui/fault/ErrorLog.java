package belay.app.ui.fault;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import belay.app.settings.Release;
import belay.app.ui.state.client.Client;
import belay.core.protocol.Words;
import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A private file with the latest unexpected errors, each once. Any thread may use it. */
public final class ErrorLog {
  /** An error in words, without keys. */
  public record Report(String summary, String details) {}

  private static final int LONGEST_REPORT = 16_000;
  private static final int LONGEST_LOG = 200_000;
  private static final int TELLING_FRAMES = 8;
  private static final int SHORTEST_KEY = 8;
  private static final Duration QUIET = Duration.ofSeconds(5);
  private static final String HIDDEN = "[key hidden]";

  /** For a key that has been typed, but not yet saved. */
  private static final Pattern KEY_LIKE = Pattern.compile("(?i)(?<=bearer )\\S+|\\bsk-[\\w-]{8,}");

  private final Path file;
  private final Set<String> keys = new HashSet<>();
  private final Map<String, Instant> lastSeen = new HashMap<>();

  public ErrorLog(Path file) {
    this.file = file;
  }

  public synchronized void conceal(List<String> secrets) {
    secrets.stream().filter(it -> it.length() >= SHORTEST_KEY).forEach(keys::add);
  }

  /** There is no report of an error that has not paused since the last one. */
  public synchronized Optional<Report> record(Thread thread, Throwable error) {
    Instant now = Instant.now();
    Instant before =
        lastSeen.put(
            error.getClass()
                + Stream.of(error.getStackTrace()).limit(TELLING_FRAMES).toList().toString(),
            now);
    if (before != null && now.isBefore(before.plus(QUIET))) {
      return Optional.empty();
    }
    var trace = new StringWriter();
    error.printStackTrace(new PrintWriter(trace));
    String details =
        mask("%s, %s, thread %s\n%s".formatted(now, Release.withSystem(), thread.getName(), trace));
    details = details.substring(0, Math.min(LONGEST_REPORT, details.length()));
    if (before == null) {
      append(details);
    }
    return Optional.of(new Report(Words.headline(mask(Client.reason(error)), 140), details));
  }

  private String mask(String text) {
    String masked = text;
    for (String key : keys) {
      masked = masked.replace(key, HIDDEN);
    }
    return KEY_LIKE.matcher(masked).replaceAll(HIDDEN);
  }

  private void append(String details) {
    try {
      PrivateFiles.createFolder(requireNonNull(file.getParent()));
      String all =
          (Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "") + details + "\n";
      PrivateFiles.replace(
          file, all.substring(Math.max(0, all.length() - LONGEST_LOG)).getBytes(UTF_8));
    } catch (IOException _) {
      // The window still shows it.
    }
  }
}
