package belay.core.process.windows;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.Channels;
import java.time.Duration;
import java.util.List;

/** A pipe as a blocking stream, in the direction that it has. */
final class PipeStreams implements ByteChannel {
  private final Pipe pipe;
  private volatile boolean open = true;

  private PipeStreams(Pipe pipe) {
    this.pipe = pipe;
  }

  static InputStream from(Pipe pipe) {
    return Channels.newInputStream(new PipeStreams(pipe));
  }

  static OutputStream to(Pipe pipe) {
    return Channels.newOutputStream(new PipeStreams(pipe));
  }

  @Override
  public int read(ByteBuffer into) {
    try (var arena = Arena.ofConfined()) {
      MemorySegment buffer = arena.allocate(Math.min(into.remaining(), Pipe.CAPACITY));
      int count = transfer(buffer);
      into.put(buffer.asSlice(0, Math.max(0, count)).toArray(JAVA_BYTE));
      return count == Pipe.BROKEN ? -1 : count;
    }
  }

  @Override
  public int write(ByteBuffer bytes) throws IOException {
    try (var arena = Arena.ofConfined()) {
      int count =
          transfer(arena.allocate(bytes.remaining()).copyFrom(MemorySegment.ofBuffer(bytes)));
      if (count == Pipe.BROKEN) {
        throw new IOException("Broken pipe");
      }
      bytes.position(bytes.position() + count);
      return count;
    }
  }

  private int transfer(MemorySegment bytes) {
    int count;
    do {
      count = pipe.transfer(bytes, List.of(), Duration.ofDays(1));
    } while (count == Pipe.NOTHING || count == 0);
    return count;
  }

  @Override
  public boolean isOpen() {
    return open;
  }

  @Override
  public void close() {
    open = false;
    pipe.close();
  }
}
