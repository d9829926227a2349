package belay.core.process.linux;

import belay.core.process.posix.CFunction;
import belay.core.process.posix.Kernel;
import belay.core.process.posix.Libc;
import belay.core.protocol.Member;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Linux 5.3 and glibc 2.34, or later, on x86-64 or AArch64. */
public final class LinuxKernel implements Kernel {
  private static final CFunction FCNTL = CFunction.variadic("fcntl", 2);
  private static final CFunction ADD_CLOSE = CFunction.named("posix_spawn_file_actions_addclose");
  private static final CFunction ADD_CLOSE_FROM =
      CFunction.named("posix_spawn_file_actions_addclosefrom_np");

  private static final int F_SETPIPE_SZ = 1031;
  private static final int O_RDWR = 2;
  private static final int O_NOCTTY = 0x100;
  private static final int O_NONBLOCK = 0x800;
  static final int O_CLOEXEC = 0x80000;
  private static final int F_DUPFD_CLOEXEC = 1030;
  private static final int TIOCSWINSZ = 0x5414;
  private static final int SIGCHLD = 17;
  private static final int POSIX_SPAWN_SETSID = 0x80;

  public LinuxKernel() throws IOException {
    int self = PidFd.open(ProcessHandle.current().pid());
    if (self < 0) {
      throw new IOException("pidfd_open is missing or forbidden; Belay needs Linux 5.3 or later");
    }
    Libc.close(self);
  }

  @Override
  public Numbers numbers() {
    return new Numbers(
        O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC, F_DUPFD_CLOEXEC, TIOCSWINSZ, SIGCHLD);
  }

  @Override
  public int isolate(long actions, Set<Integer> given) throws IOException {
    int last = Collections.max(given);
    for (int descriptor = 0; descriptor < last; descriptor++) {
      if (!given.contains(descriptor)) {
        ADD_CLOSE.requireZero(actions, descriptor);
      }
    }
    ADD_CLOSE_FROM.requireZero(actions, last + 1);
    return POSIX_SPAWN_SETSID;
  }

  @Override
  public boolean sourcesPipes() {
    return true;
  }

  @Override
  public boolean widen(int pipe, int bytes) {
    return FCNTL.call(pipe, F_SETPIPE_SZ, bytes) >= bytes;
  }

  @Override
  public int watchExit(int pid) {
    return PidFd.open(pid);
  }

  @Override
  public Optional<Member> describe(int pid) {
    return Proc.describe(pid);
  }

  @Override
  public List<Integer> ports(List<Integer> pids) {
    return ListeningPorts.of(pids);
  }
}
