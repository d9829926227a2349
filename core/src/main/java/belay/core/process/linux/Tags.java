package belay.core.process.linux;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import belay.core.process.posix.CFunction;
import belay.core.process.posix.Family;
import belay.core.process.posix.Libc;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The processes whose {@code RLIMIT_LOCKS} lies in a range. The kernel has not enforced that limit
 * since 2.4, and every child inherits it, through new sessions, double forks and cleared
 * environments alike.
 */
record Tags(long first, long last) implements Family {
  /** How many tags each Belay has for its commands. */
  static final long SPAN = 1_000_000;

  /** The ranges of Belays that are run by a command of another Belay lie below this. */
  private static final long OUTERMOST = 1L << 60;

  private static final int RLIMIT_LOCKS = 10;
  private static final long UNLIMITED = -1;
  private static final int SIGCONT = 18;
  private static final CFunction PRLIMIT = CFunction.named("prlimit");

  /** A random range for one Belay. */
  static Tags reserve() throws IOException {
    long inherited = inheritedHardLimit();
    long from = inherited == UNLIMITED ? OUTERMOST : 1L << 32;
    long to = inherited == UNLIMITED ? 2 * OUTERMOST : Math.min(inherited, OUTERMOST);
    if (to - from < SPAN * SPAN) {
      throw new IOException(
          "the hard limit on file locks (ulimit -Hx) must be unlimited, and is " + inherited);
    }
    long first = ThreadLocalRandom.current().nextLong(from, to - SPAN);
    return new Tags(first, first + SPAN - 1);
  }

  private static long inheritedHardLimit() throws IOException {
    try (var arena = Arena.ofConfined()) {
      MemorySegment limits = arena.allocate(JAVA_LONG, 2);
      PRLIMIT.require(0, RLIMIT_LOCKS, 0, limits.address());
      return limits.getAtIndex(JAVA_LONG, 1);
    }
  }

  /** Inside another Belay's command the hard limit stays that one's tag, so both can sweep. */
  void attach(int pid) throws IOException {
    long inherited = inheritedHardLimit();
    try (var arena = Arena.ofConfined()) {
      var limits = arena.allocateFrom(JAVA_LONG, first, inherited == UNLIMITED ? first : inherited);
      PRLIMIT.require(pid, RLIMIT_LOCKS, limits.address(), 0);
    }
  }

  @Override
  public int[] candidates() {
    return Proc.pids();
  }

  @Override
  public Kinship kinship(int pid) {
    long[] limits = limits(pid);
    if (limits.length == 0) {
      return Kinship.GONE;
    }
    if (!holds(limits[0]) && !holds(limits[1])) {
      return Kinship.STRANGER;
    }
    return PidFd.hasExited(pid) ? Kinship.GONE : Kinship.MEMBER;
  }

  private boolean holds(long limit) {
    return limit >= first && limit <= last;
  }

  /** Soft and hard, or none if the process is gone. */
  private static long[] limits(int pid) {
    try (var arena = Arena.ofConfined()) {
      MemorySegment limits = arena.allocate(JAVA_LONG, 2);
      return switch (PRLIMIT.call(pid, RLIMIT_LOCKS, 0, limits.address())) {
        case 0 -> limits.toArray(JAVA_LONG);
        case -Libc.ESRCH -> new long[0];
        default -> Proc.lockLimits(pid); // Another user's process, and ten times slower.
      };
    }
  }

  /** The descriptor pins the process, so a reused id cannot come between check and signal. */
  @Override
  public boolean signal(int pid, int signal) {
    int process = PidFd.open(pid);
    if (process < 0) {
      return false;
    }
    try {
      return kinship(pid) == Kinship.MEMBER && PidFd.signal(process, signal);
    } finally {
      Libc.close(process);
    }
  }

  @Override
  public int resumeSignal() {
    return SIGCONT;
  }
}
