package belay.core.process.linux;

import belay.core.process.posix.CFunction;
import belay.core.process.posix.Libc;
import java.util.Set;

/** Descriptors for processes (Linux 5.3). Their call numbers are the same on every processor. */
final class PidFd {
  private static final CFunction SYSCALL = CFunction.named("syscall");
  private static final int SEND_SIGNAL = 424;
  private static final int OPEN = 434;

  /** ESRCH, and what a thread's id gets: EINVAL, or in later kernels ENOENT. */
  private static final Set<Integer> NO_PROCESS = Set.of(Libc.ESRCH, 22, 2);

  private PidFd() {}

  /** Returns the descriptor, or the negated {@code errno}. */
  static int open(long pid) {
    return SYSCALL.call(OPEN, pid, 0);
  }

  /**
   * True of a zombie, once all its threads have ended, and of an id that is only a thread's. Not
   * read from {@code /proc}, where a file that cannot be opened would pass for an exit.
   */
  static boolean hasExited(int pid) {
    int process = open(pid);
    if (process < 0) {
      return NO_PROCESS.contains(-process);
    }
    boolean exited = Libc.isReadable(process);
    Libc.close(process);
    return exited;
  }

  static boolean signal(int descriptor, int signal) {
    return SYSCALL.call(SEND_SIGNAL, descriptor, signal, 0, 0) == 0;
  }
}
