package belay.core.process.mac;

import belay.core.process.posix.Family;

/** A family that is listed and signalled through the facts. */
interface Observed extends Family {
  Facts facts();

  @Override
  default int[] candidates() {
    return facts().pids();
  }

  @Override
  default boolean signal(int pid, int signal) {
    return kinship(pid) == Kinship.MEMBER && facts().signal(pid, signal);
  }

  @Override
  default int resumeSignal() {
    return facts().resumeSignal();
  }
}
