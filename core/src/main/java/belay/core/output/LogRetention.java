package belay.core.output;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps the logs of all conversations within a total, by removing those that are oldest. */
public final class LogRetention {
  public static final long DEFAULT_TOTAL = 2L << 30;

  private static final Duration INTERVAL = Duration.ofDays(1);

  private final Path root;
  private final long total;
  private final AtomicLong written = new AtomicLong();
  private final AtomicBoolean checked = new AtomicBoolean();
  private boolean retired;

  private record Kept(Path base, List<File> files, long bytes, long modified) {
    static Kept of(Path base, List<File> files) {
      long bytes = files.stream().mapToLong(File::length).sum();
      return new Kept(
          base, files, bytes, files.stream().mapToLong(File::lastModified).max().orElse(0));
    }
  }

  /** The root holds a folder for each conversation. */
  public LogRetention(Path root, long total) {
    this.root = root;
    this.total = total;
  }

  /** Notes an ended job's output, and says whether to prune: daily, and when much has come. */
  public boolean isDueAfter(long bytes) {
    if (written.addAndGet(Math.min(bytes, total / 32)) > total / 16) {
      written.set(0);
      return true;
    }
    return !checked.getAndSet(true)
        && stamp().toFile().lastModified() < Instant.now().minus(INTERVAL).toEpochMilli();
  }

  /** Spares the logs with these bases. */
  public synchronized void prune(Set<Path> running) {
    if (retired) {
      return;
    }
    try (Stream<Path> files = Files.walk(root, 3)) {
      Files.write(stamp(), new byte[0]);
      Map<Path, List<File>> logs =
          files
              .filter(file -> file.toString().endsWith(".log"))
              .collect(
                  Collectors.groupingBy(
                      LogRetention::base, Collectors.mapping(Path::toFile, Collectors.toList())));
      List<Kept> newestFirst =
          logs.entrySet().stream()
              .map(log -> Kept.of(log.getKey(), log.getValue()))
              .sorted(Comparator.comparingLong(Kept::modified).reversed())
              .toList();
      long kept = 0;
      for (Kept log : newestFirst) {
        kept += log.bytes();
        if (kept > total && !running.contains(log.base())) {
          log.files().forEach(File::delete);
        }
      }
    } catch (IOException | UncheckedIOException _) {
      // A file vanished under the walk, or the disk is full. The next pruning makes up for it.
    }
  }

  /** Waits for a pruning, and lets no other begin: the folder may be someone else's next. */
  public synchronized void retire() {
    retired = true;
  }

  /** What the names of all files of this one's log begin with. */
  public static Path base(Path file) {
    return file.resolveSibling(file.getFileName().toString().split("\\.", 2)[0]);
  }

  private Path stamp() {
    return root.resolve("pruned");
  }
}
