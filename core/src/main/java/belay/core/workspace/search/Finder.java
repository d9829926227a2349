package belay.core.workspace.search;

import belay.core.model.Cancellation;
import belay.core.text.Regex;
import belay.core.workspace.text.Blocks;
import belay.core.workspace.walk.FilePattern;
import belay.core.workspace.walk.Visitor;
import belay.core.workspace.walk.Walker;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/**
 * Searches the files under a root. The result does not depend on which thread was quicker.
 *
 * @param root a folder, or a file, which is then searched even if it is ignored
 * @param permitted whether a file may be searched
 */
public record Finder(
    Walker walker,
    Path root,
    FilePattern glob,
    Predicate<Path> permitted,
    Duration patience,
    Cancellation cancellation) {
  /** A few minified files may defeat a fair pattern. More than that, and it is the pattern. */
  private static final int MOST_TOO_SLOW = 10;

  /**
   * The first findings by path, and at least one more than was asked for if there are more.
   *
   * @param failures what could not be searched
   * @param timedOut whether patience ran out, so that any may be missing
   */
  public record Findings<T>(
      SortedMap<Path, List<T>> found, SortedMap<Path, IOException> failures, boolean timedOut) {}

  private interface Probe<T> {
    List<T> examine(Path file, BasicFileAttributes attributes, Cancellation stop)
        throws IOException;
  }

  /** The files themselves. Blocks until done, cancelled or out of patience. */
  public Findings<Path> files(int most) throws IOException {
    return find(most, (file, _, _) -> List.of(file));
  }

  /** Matching lines of regular text files. Blocks until done, cancelled or out of patience. */
  public Findings<LinePattern.Hit> lines(LinePattern pattern, int most, int mostInAFile)
      throws IOException {
    var tooSlow = new AtomicInteger();
    var buffers = new ConcurrentLinkedDeque<byte[]>();
    return find(
        most,
        (file, attributes, stop) -> {
          if (!attributes.isRegularFile()) {
            return List.of();
          }
          byte[] buffer = Objects.requireNonNullElseGet(buffers.poll(), Blocks::newBuffer);
          try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            var blocks = new Blocks(in, buffer);
            if (blocks.isBinary() && file.equals(root)) {
              throw new IOException("it is binary");
            }
            return blocks.isBinary() ? List.of() : pattern.hits(blocks, mostInAFile, stop);
          } catch (Regex.TooSlow slow) {
            if (tooSlow.incrementAndGet() > MOST_TOO_SLOW) {
              throw slow;
            }
            throw new IOException("the pattern backtracks too much");
          } finally {
            buffers.push(buffer);
          }
        });
  }

  private <T> Findings<T> find(int most, Probe<T> probe) throws IOException {
    var firsts = new Firsts<T>(most);
    var stop = new Cancellation();
    var timer = new CompletableFuture<Boolean>();
    var _ =
        timer
            .completeOnTimeout(true, patience.toMillis(), TimeUnit.MILLISECONDS)
            .thenRun(stop::cancel);
    SortedMap<Path, IOException> failures = new TreeMap<>();
    try (var _ = cancellation.onCancel(stop::cancel)) {
      var attributes = Files.readAttributes(root, BasicFileAttributes.class);
      if (attributes.isDirectory()) {
        failures = walker.walk(root, glob, stop, visitor(firsts, probe, stop));
      } else {
        firsts.add(root, probe.examine(root, attributes, stop));
      }
    } catch (InterruptedIOException _) {
      // Who stopped it is asked below.
    } finally {
      timer.cancel(false);
    }
    if (cancellation.isCancelled()) {
      throw new InterruptedIOException("the user interrupted");
    }
    failures.keySet().removeIf(path -> !firsts.wants(path));
    return new Findings<>(firsts.found(), failures, stop.isCancelled());
  }

  private <T> Visitor visitor(Firsts<T> firsts, Probe<T> probe, Cancellation stop) {
    return new Visitor() {
      @Override
      public boolean enters(Path folder) {
        return firsts.wants(folder);
      }

      @Override
      public void file(Path file, BasicFileAttributes attributes) throws IOException {
        if (firsts.wants(file) && permitted.test(file)) {
          firsts.add(file, probe.examine(file, attributes, stop));
        }
      }
    };
  }
}
