package belay.core.output;

import belay.core.files.FileTrees;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A stretch of a log that is kept or dropped as a whole. Its log's lock guards it. */
abstract sealed class Segment {
  /** How many bytes came before it. */
  final long offset;

  /** How many line ends came before it. */
  final long line;

  int length;

  private Segment(long offset, long line) {
    this.offset = offset;
    this.line = line;
  }

  long end() {
    return offset + length;
  }

  abstract void append(ByteBuffer bytes) throws IOException;

  /** Reads a range, counted from its own start. */
  abstract byte[] read(int from, int to) throws IOException;

  /** No more will be appended. */
  void seal() {}

  void delete() {}

  /**
   * The first of a log is {@code j1.log}, and for most jobs the only one. The others say in their
   * names where they belong: {@code j1.OFFSET.LINE.log}.
   */
  static final class OnDisk extends Segment {
    private final Path file;
    private @Nullable FileChannel writer;

    OnDisk(Path base, long offset, long line) {
      super(offset, line);
      file = Path.of(base + (offset == 0 ? "" : "." + offset + "." + line) + ".log");
    }

    static List<Segment> find(Path base) {
      var name =
          Pattern.compile(
              Pattern.quote(base.getFileName().toString()) + "(?:\\.(\\d+)\\.(\\d+))?\\.log");
      List<Segment> found = new ArrayList<>();
      for (String file : FileTrees.names(base.resolveSibling("")).toList()) {
        Matcher parts = name.matcher(file);
        if (parts.matches()) {
          var segment = new OnDisk(base, number(parts.group(1)), number(parts.group(2)));
          segment.length = (int) segment.file.toFile().length();
          found.add(segment);
        }
      }
      found.sort(Comparator.comparingLong(segment -> segment.offset));
      return found;
    }

    private static long number(@Nullable String digits) {
      return digits == null ? 0 : Long.parseLong(digits);
    }

    @Override
    void append(ByteBuffer bytes) throws IOException {
      if (writer == null) {
        writer = new FileOutputStream(file.toFile(), length > 0).getChannel();
      }
      int count = bytes.remaining();
      while (bytes.hasRemaining()) {
        writer.write(bytes);
      }
      length += count;
    }

    @Override
    byte[] read(int from, int to) throws IOException {
      try (var reader = new RandomAccessFile(file.toFile(), "r")) {
        byte[] bytes = new byte[to - from];
        reader.seek(from);
        reader.readFully(bytes);
        return bytes;
      }
    }

    @Override
    void seal() {
      try (FileChannel _ = writer) {
        writer = null;
      } catch (IOException _) {
        // Whatever did not reach the disk reads as dropped.
      }
    }

    @Override
    void delete() {
      seal();
      var _ = file.toFile().delete();
    }
  }

  /** Keeps the ending while the disk takes nothing. */
  static final class InMemory extends Segment {
    private byte[] held = new byte[0];

    InMemory(long offset, long line) {
      super(offset, line);
    }

    @Override
    void append(ByteBuffer bytes) {
      int count = bytes.remaining();
      if (length + count > held.length) {
        held = Arrays.copyOf(held, Math.max(length + count, 2 * held.length));
      }
      bytes.get(held, length, count);
      length += count;
    }

    @Override
    byte[] read(int from, int to) {
      return Arrays.copyOfRange(held, from, to);
    }
  }
}
