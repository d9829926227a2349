package belay.core.process.posix;

import belay.core.protocol.Member;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What POSIX leaves to each system. Descriptors are close-on-exec, and the caller closes them. */
public interface Kernel {
  /**
   * Constants that differ between systems.
   *
   * @param openTerminal {@code O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC}
   * @param duplicate {@code F_DUPFD_CLOEXEC}
   * @param setWindowSize {@code TIOCSWINSZ}
   * @param childSignal {@code SIGCHLD}
   */
  record Numbers(int openTerminal, int duplicate, long setWindowSize, int childSignal) {}

  /** How much of a member's command is shown. */
  int COMMAND_LENGTH = 300;

  Numbers numbers();

  /**
   * Has a child start its own session, and keep only the descriptors that earlier actions gave it.
   *
   * @param actions the address of the spawn's file actions
   * @return the spawn flags that this needs
   */
  int isolate(long actions, Set<Integer> given) throws IOException;

  /** Whether bash can read a file of commands from a pipe, which the one of macOS is too old to. */
  default boolean sourcesPipes() {
    return false;
  }

  /** Lets a pipe hold this many bytes, and says whether the system agreed. */
  default boolean widen(int pipe, int bytes) {
    return false;
  }

  /** A descriptor that becomes readable when the process exits; or the negated {@code errno}. */
  int watchExit(int pid);

  Optional<Member> describe(int pid);

  List<Integer> ports(List<Integer> pids);
}
