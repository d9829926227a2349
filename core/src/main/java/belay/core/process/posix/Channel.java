package belay.core.process.posix;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.process.Output;
import belay.core.protocol.Words;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** Belay's end of a command's pipe or terminal. One thread reads; any may type. */
final class Channel implements AutoCloseable {
  private static final int BUFFER = 64 * 1024;
  private static final int WIDE_BUFFER = 256 * 1024;

  /** The most that a pipe can be made to hold, and so that an exited process can have left. */
  private static final int BACKLOG = 1024 * 1024;

  /**
   * After this much output, waking for each of the writer's small writes costs more than copying.
   */
  private static final long FLOOD = 4L << 20;

  private static final Duration GATHER = Duration.ofNanos(500_000);

  private static final int TYPING_PATIENCE_MILLIS = 1000;

  private final Kernel kernel;
  private final int descriptor;
  private final boolean terminal;
  private long total;
  private boolean wide;
  private boolean atEnd;
  private boolean closed;

  Channel(Kernel kernel, int descriptor, boolean terminal) {
    this.kernel = kernel;
    this.descriptor = descriptor;
    this.terminal = terminal;
  }

  /** Passes on output until the other descriptor is readable or the time is up, and says which. */
  boolean pumpUntil(int other, Duration patience, Output output) {
    long deadline = System.nanoTime() + patience.toNanos();
    try (var arena = Arena.ofConfined()) {
      MemorySegment buffer = arena.allocate(BUFFER);
      for (long left; (left = deadline - System.nanoTime()) > 0; ) {
        int ready = Libc.poll(Libc.POLLIN, (int) Math.ceilDiv(left, 1_000_000), other, source());
        if ((ready & 1) != 0) {
          return true;
        }
        buffer = wide && buffer.byteSize() < WIDE_BUFFER ? arena.allocate(WIDE_BUFFER) : buffer;
        if (ready != 0 && read(buffer, output) < buffer.byteSize() && wide) {
          LockSupport.parkNanos(GATHER.toNanos());
        }
      }
      return false;
    }
  }

  /** Passes on what has been written so far, without waiting for those who may write more. */
  void drain(Output output) {
    try (var arena = Arena.ofConfined()) {
      MemorySegment buffer = arena.allocate(BUFFER);
      int drained = 0;
      while (drained < BACKLOG && Libc.poll(Libc.POLLIN, 0, source()) != 0) {
        drained += Math.max(1, read(buffer, output));
      }
    }
  }

  private int source() {
    return atEnd ? -1 : descriptor;
  }

  private int read(MemorySegment buffer, Output output) {
    int count = Libc.READ.call(descriptor, buffer.address(), buffer.byteSize());
    if (count > 0) {
      output.write(buffer.asSlice(0, count).asByteBuffer());
      wide |= total < FLOOD && total + count >= FLOOD && kernel.widen(descriptor, BACKLOG);
      total += count;
    }
    atEnd = count == 0 || count == -Libc.EIO; // How a terminal ends, once nobody has it open.
    return count;
  }

  synchronized void type(String text) throws IOException {
    requireTerminal();
    byte[] rest = text.getBytes(UTF_8);
    while (rest.length > 0) {
      Libc.poll(Libc.POLLOUT, TYPING_PATIENCE_MILLIS, descriptor);
      int written = Libc.write(descriptor, rest);
      if (written < 0) {
        throw new IOException("it is not reading; " + Words.size(rest.length) + " did not go in");
      }
      rest = Arrays.copyOfRange(rest, written, rest.length);
    }
  }

  synchronized void resize(int columns, int rows) throws IOException {
    requireTerminal();
    Terminal.setSize(kernel, descriptor, columns, rows);
  }

  private void requireTerminal() throws IOException {
    if (!terminal || closed) {
      throw new IOException("it has no terminal");
    }
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      Libc.close(descriptor);
    }
  }
}
