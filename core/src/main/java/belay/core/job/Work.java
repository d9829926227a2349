package belay.core.job;

import belay.core.model.Picture;
import belay.core.process.Output;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import belay.core.protocol.Outcome.Stopper;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a job runs. Only {@link #await} blocks for long, and only the job's own thread calls it. */
interface Work {
  /** The work's own outcome, and what it left running. */
  record Ended(Outcome outcome, @Nullable Work leftovers) {}

  Ended await(Output output);

  /** Asks politely, and returns how long to wait for that. */
  Duration askToEnd(Stopper by);

  void kill();

  /** What a stop has come to, for this work and its leftovers. Empty if it came too late. */
  Optional<Outcome> stopped(Stopper by);

  /** What the work has to show beside its output, once it has ended. */
  default Optional<Picture> picture() {
    return Optional.empty();
  }

  List<Member> members();

  List<Integer> ports();

  void type(String text) throws IOException;
}
