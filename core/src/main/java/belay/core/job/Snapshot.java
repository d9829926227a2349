package belay.core.job;

import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a report needs, taken at one instant.
 *
 * @param survivors what the last stop could not end
 * @param ordered whether the user typed the command
 * @param unknown whether the user started it, and the model has yet to hear of that
 */
record Snapshot(
    Job.@Nullable Ending ending,
    Duration age,
    @Nullable Handle successor,
    List<Path> edited,
    List<Member> survivors,
    long offset,
    boolean restarted,
    boolean ordered,
    boolean unknown) {
  /** Where a task's result begins in the log, once it has one. */
  Optional<Long> result() {
    return ending != null && ending.outcome() instanceof Outcome.Returned returned
        ? Optional.of(returned.offset())
        : Optional.empty();
  }

  /** Where the output begins that the model should get. A result outdates the progress. */
  long unseen() {
    return Math.max(offset, result().orElse(0L));
  }
}
