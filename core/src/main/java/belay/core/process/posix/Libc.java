package belay.core.process.posix;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import belay.core.protocol.Outcome;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** The calls and numbers that are the same on Linux and macOS. */
public final class Libc {
  public static final int EINTR = 4;
  public static final int ESRCH = 3;
  public static final int SIGKILL = 9;
  public static final int SIGTERM = 15;
  static final int SIGHUP = 1;
  static final int EPIPE = 32;
  static final int EIO = 5;
  static final int O_RDONLY = 0;
  static final int O_WRONLY = 1;
  static final int O_RDWR = 2;
  static final short POLLIN = 1;
  static final short POLLOUT = 4;
  private static final int WNOHANG = 1;
  private static final int SIG_DFL = 0;

  static final CFunction READ = CFunction.named("read");
  private static final CFunction WRITE = CFunction.named("write");
  private static final CFunction CLOSE = CFunction.named("close");
  private static final CFunction POLL = CFunction.named("poll");
  private static final CFunction WAITPID = CFunction.named("waitpid");
  private static final CFunction SIGNAL = CFunction.named("signal");

  private Libc() {}

  public static void close(int descriptor) {
    CLOSE.call(descriptor);
  }

  /** Returns how many bytes were written, or the negated {@code errno}. */
  static int write(int descriptor, byte[] bytes) {
    try (var arena = Arena.ofConfined()) {
      return WRITE.call(descriptor, arena.allocateFrom(JAVA_BYTE, bytes).address(), bytes.length);
    }
  }

  /**
   * Waits for descriptors, passing over negative ones, and returns a bit for each that is ready or
   * hung up. A signal ends the wait early with none.
   */
  static int poll(short events, int millis, int... descriptors) {
    try (var arena = Arena.ofConfined()) {
      MemorySegment entries = arena.allocate(JAVA_LONG, descriptors.length);
      for (int i = 0; i < descriptors.length; i++) {
        entries.set(JAVA_INT, i * 8L, descriptors[i]);
        entries.set(JAVA_SHORT, i * 8L + 4, events);
      }
      POLL.call(entries.address(), descriptors.length, millis);
      int ready = 0;
      for (int i = 0; i < descriptors.length; i++) {
        ready |= entries.get(JAVA_SHORT, i * 8L + 6) == 0 ? 0 : 1 << i;
      }
      return ready;
    }
  }

  public static boolean isReadable(int descriptor) {
    return poll(POLLIN, 0, descriptor) != 0;
  }

  /** If Belay's parent left SIGCHLD ignored, the system would discard every exit status. */
  static void keepExitStatuses(Kernel kernel) {
    SIGNAL.call(kernel.numbers().childSignal(), SIG_DFL);
  }

  /** Blocks until this child has exited. Waiting for any child would rob the JDK of its own. */
  public static void reap(int pid) {
    var _ = waitFor(pid, 0);
  }

  static Optional<Outcome> reapIfExited(int pid) {
    return waitFor(pid, WNOHANG);
  }

  private static Optional<Outcome> waitFor(int pid, int options) {
    try (var arena = Arena.ofConfined()) {
      MemorySegment out = arena.allocate(JAVA_INT);
      int result;
      do {
        result = WAITPID.call(pid, out.address(), options);
      } while (result == -EINTR);
      if (result <= 0) {
        return result == 0 ? Optional.empty() : Optional.of(new Outcome.Gone());
      }
      int status = out.get(JAVA_INT, 0);
      int signal = status & 0x7f;
      return Optional.of(
          signal == 0 ? new Outcome.Exited((status >> 8) & 0xff) : new Outcome.Killed(signal));
    }
  }
}
