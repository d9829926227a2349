package belay.core.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import org.jspecify.annotations.Nullable;

/** How a job ended. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Outcome {
  record Exited(int code) implements Outcome {}

  /** By a signal that Belay did not send. */
  record Killed(int signal) implements Outcome {}

  record NotStarted(String reason) implements Outcome {}

  /** The last of some leftovers is gone. They were not Belay's children, so no status is known. */
  record Gone() implements Outcome {}

  /**
   * Belay ended it, and a census found nothing left.
   *
   * @param processes how many were ended; unknown after a crash, and for a subagent
   * @param client a program among them, such as docker, that hands its work to others
   */
  record Stopped(Stopper by, @Nullable Integer processes, @Nullable String client)
      implements Outcome {}

  /**
   * Work that is no process came to its own end.
   *
   * @param offset where the result begins in the job's log, after what it told of its progress
   */
  record Returned(boolean failed, long offset) implements Outcome {}

  /** Belay asked a server to give the work up, and cannot know what had been done by then. */
  record Abandoned(Stopper by) implements Outcome {}

  enum Stopper {
    USER,
    AGENT,
    LIMIT,
    BUDGET,
    QUIT,
    CRASH
  }

  default JobState state() {
    return switch (this) {
      case Exited(int code) -> code == 0 ? JobState.COMPLETED : JobState.FAILED;
      case Gone _ -> JobState.COMPLETED;
      case Killed _, NotStarted _ -> JobState.FAILED;
      case Returned returned -> returned.failed() ? JobState.FAILED : JobState.COMPLETED;
      case Stopped _, Abandoned _ -> JobState.STOPPED;
    };
  }

  /** The facts behind the state: "exit 1", or "by the user, 5 processes ended, 0 left". */
  default String detail() {
    return switch (this) {
      // Shells and the sandbox report a death by signal so.
      case Exited(int code) when code > 128 && code < 160 ->
          "exit " + code + ", as when killed by signal " + (code - 128);
      case Exited(int code) -> "exit " + code;
      case Killed(int signal) -> "killed by signal " + signal;
      case NotStarted(String reason) -> "could not start: " + reason;
      case Gone _ -> "exit status unknown";
      case Returned returned -> returned.failed() ? "with an error" : "with a result";
      case Abandoned(Stopper by) -> cause(by) + ", outcome unknown";
      case Stopped(Stopper by, Integer count, String client) ->
          cause(by)
              + (count == null ? "" : ", " + Words.processes(count) + " ended, 0 left")
              + (client == null ? "" : "; what " + client + " started elsewhere may go on");
    };
  }

  default boolean isStoppedByUser() {
    return (this instanceof Stopped stopped && stopped.by() == Stopper.USER)
        || equals(new Abandoned(Stopper.USER));
  }

  private static String cause(Stopper by) {
    return switch (by) {
      case USER -> "by the user";
      case AGENT -> "by the agent";
      case LIMIT -> "at its time limit";
      case BUDGET -> "when the budget was spent";
      case QUIT -> "when Belay quit";
      case CRASH -> "when Belay crashed or was killed";
    };
  }
}
