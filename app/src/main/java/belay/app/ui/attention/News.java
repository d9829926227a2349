package belay.app.ui.attention;

import belay.core.protocol.JobEvent;
import belay.core.protocol.JobState;
import belay.core.protocol.Outcome;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import belay.core.protocol.Words;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** The events that are worth calling the user back for, in words. */
final class News {
  /** Nobody has walked away from a job that took less. */
  private static final Duration LONG = Duration.ofSeconds(10);

  private News() {}

  /** The second argument finds the command of a job, unless that is a daemon. */
  static Optional<String> of(Stored event, Function<String, Optional<String>> commands) {
    return switch (event) {
      case Stored.ApprovalAsked _ -> Optional.of("The agent needs your approval.");
      case Stored.TurnEnded(TurnEnd end) ->
          switch (end.kind()) {
            case DONE -> Optional.of("The agent has finished.");
            case FAILED -> Optional.of("The turn failed. " + end.text());
            case BUDGET_SPENT -> Optional.of("The budget is spent.");
            case INTERRUPTED, SUPERSEDED -> Optional.empty();
          };
      case JobEvent.JobEnded job
          when job.age().compareTo(LONG) >= 0 && !wasAskedFor(job.outcome()) ->
          commands
              .apply(job.job())
              .map(
                  command ->
                      "Job %s %s after %s: %s"
                          .formatted(
                              job.job(),
                              job.state().name().toLowerCase(Locale.ROOT),
                              Words.age(job.age()),
                              command));
      default -> Optional.empty();
    };
  }

  private static boolean wasAskedFor(Outcome outcome) {
    return outcome.state() == JobState.STOPPED
        && !(outcome instanceof Outcome.Stopped stopped && stopped.by() == Outcome.Stopper.LIMIT);
  }
}
