package belay.core.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of asking for a command to run. */
public sealed interface Admission {
  /** Nothing was started, because of this running job. */
  sealed interface Rivalled extends Admission {
    Handle job();
  }

  record Started(Handle job) implements Admission {}

  /** The same command already runs. */
  record Joined(Handle job) implements Rivalled {}

  /** The same command already runs, but files have been edited since it began. */
  record Stale(Handle job) implements Rivalled {}

  /** Another command of the same build tool is writing to the folder. */
  record HeldBack(Handle job, String tool) implements Rivalled {}

  /**
   * Another Belay process runs the command, or another of the same build tool.
   *
   * @param tool null if it is the same command
   */
  record Elsewhere(Posting job, @Nullable String tool) implements Admission {}

  record NoRoom(List<Handle> running) implements Admission {}
}
