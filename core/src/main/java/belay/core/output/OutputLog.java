package belay.core.output;

import belay.core.process.Output;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The bytes that one job printed. Past a cap the middle is dropped, while offsets and line numbers
 * go on counting all of it. One thread writes; any may read.
 */
public final class OutputLog implements Output {
  /**
   * How much of a log is kept, in segments of a size.
   *
   * @param reserve with less than this free on the disk, a log keeps as little as it can
   */
  public record Cap(int segmentBytes, int first, int last, long reserve) {
    public static final Cap DEFAULT = new Cap(1 << 20, 8, 56, 256L << 20);
  }

  /** Bytes that are kept, with the number of bytes and of line ends that came before them. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  record Piece(long offset, long line, byte[] bytes) {
    long end() {
      return offset + bytes.length;
    }
  }

  /** How many segments make up the ending, since the last may hold a single byte. */
  private static final int ENDING = 3;

  private final Path base;
  private final Cap cap;
  private final List<Segment> segments = new ArrayList<>();
  private boolean loaded;
  private long size;
  private long lineEnds;
  private boolean midLine;

  private OutputLog(Path base, Cap cap, boolean loaded) {
    this.base = base;
    this.cap = cap;
    this.loaded = loaded;
  }

  /** A new log, whose files' names begin with this path. */
  public static OutputLog create(Path base, Cap cap) {
    return new OutputLog(base, cap, true);
  }

  /** What is left of an earlier log. It is looked for when first read. */
  public static OutputLog open(Path base) {
    return new OutputLog(base, Cap.DEFAULT, false);
  }

  /** Never fails: a job is not killed for printing. */
  @Override
  public synchronized void write(ByteBuffer bytes) {
    for (int start = bytes.position(); start < bytes.limit(); ) {
      if (segments.isEmpty() || segments.getLast().length >= cap.segmentBytes()) {
        begin(new Segment.OnDisk(base, size, lineEnds));
      }
      int fitting = Math.min(bytes.limit() - start, cap.segmentBytes() - segments.getLast().length);
      append(bytes.slice(start, fitting));
      start += fitting;
    }
  }

  private void append(ByteBuffer bytes) {
    try {
      segments.getLast().append(bytes.duplicate());
    } catch (IOException _) {
      var held = new Segment.InMemory(size, lineEnds);
      held.append(bytes.duplicate());
      begin(held);
    }
    count(bytes);
  }

  private void count(ByteBuffer bytes) {
    size += bytes.remaining();
    lineEnds += LineEnds.count(bytes);
    midLine = bytes.get(bytes.limit() - 1) != '\n';
  }

  private void begin(Segment next) {
    seal();
    if (!segments.isEmpty() && segments.getLast().length == 0) {
      segments.removeLast().delete();
    }
    segments.add(next);
    if (segments.size() > 3) {
      boolean tight =
          next instanceof Segment.InMemory
              || base.toFile().getParentFile().getUsableSpace() < cap.reserve();
      int first = tight ? 1 : cap.first();
      int last = tight ? 2 : cap.last();
      while (segments.size() > first + last) {
        segments.remove(first).delete();
      }
    }
  }

  /** Ends the writing, and leaves the ending in one file for whoever opens the folder. */
  public synchronized void close() {
    if (segments.size() > ENDING) {
      List<Segment> ending = segments.subList(segments.size() - ENDING, segments.size());
      Segment first = ending.getFirst();
      byte[] rest = readOn(first.end(), size);
      try {
        if (rest.length == size - first.end()) {
          first.append(ByteBuffer.wrap(rest));
          while (ending.size() > 1) {
            ending.removeLast().delete();
          }
        }
      } catch (IOException _) {
        // It stays in pieces, which read the same.
      }
    }
    seal();
  }

  private void seal() {
    if (!segments.isEmpty()) {
      segments.getLast().seal();
    }
  }

  /** How many bytes were printed, kept or not. */
  public synchronized long size() {
    load();
    return size;
  }

  /** How many lines were printed, an unfinished last one included. */
  public synchronized long lines() {
    load();
    return lineEnds + (midLine ? 1 : 0);
  }

  /** The kept bytes of a range, up to the first gap in them. */
  synchronized byte[] readOn(long from, long to) {
    var bytes = new ByteArrayOutputStream();
    long position = from;
    for (Segment segment : load()) {
      if (segment.offset <= position && position < Math.min(to, segment.end())) {
        byte[] read = read(segment, position, Math.min(to, segment.end()));
        bytes.writeBytes(read);
        position += read.length;
      }
    }
    return bytes.toByteArray();
  }

  /** The kept bytes of a range, from the last gap in them. */
  synchronized byte[] readBack(long from, long to) {
    long start = to;
    for (Segment segment : load().reversed()) {
      if (segment.offset < start && start <= segment.end()) {
        start = segment.offset;
      }
    }
    return readOn(Math.max(from, start), to);
  }

  /** The kept segment in which this line starts, or the nearest to it. */
  synchronized Optional<Piece> pieceWithLine(long line) {
    return load().reversed().stream()
        .filter(segment -> segment.line + 1 < line)
        .findFirst()
        .map(this::piece)
        .or(() -> pieceAt(0));
  }

  /** The kept segment that holds this byte, or else the next. */
  synchronized Optional<Piece> pieceAt(long offset) {
    return load().stream()
        .filter(segment -> segment.end() > offset)
        .map(this::piece)
        .filter(piece -> piece.bytes().length > 0)
        .findFirst();
  }

  private Piece piece(Segment segment) {
    return new Piece(segment.offset, segment.line, read(segment, segment.offset, segment.end()));
  }

  /** A file that retention has removed reads as a gap. */
  private static byte[] read(Segment segment, long from, long to) {
    try {
      return segment.read((int) (from - segment.offset), (int) (to - segment.offset));
    } catch (IOException _) {
      return new byte[0];
    }
  }

  private List<Segment> load() {
    if (!loaded) {
      loaded = true;
      segments.addAll(Segment.OnDisk.find(base));
      segments.removeIf(segment -> segment.length == 0);
      if (!segments.isEmpty()) {
        Piece last = piece(segments.getLast());
        size = last.offset();
        lineEnds = last.line();
        if (last.bytes().length > 0) {
          count(ByteBuffer.wrap(last.bytes()));
        }
      }
    }
    return segments;
  }
}
