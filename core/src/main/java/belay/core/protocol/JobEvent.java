package belay.core.protocol;

import belay.core.model.Usage;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stored event about one job, under the id that it has in this conversation. */
public sealed interface JobEvent extends Stored {
  String job();

  /** The 12 of "j12". */
  default int number() {
    return Integer.parseInt(job().substring(1));
  }

  /**
   * The conversation has a new job.
   *
   * @param began earlier than this event, if the job was joined
   * @param log where the output is kept, relative to the folder of all conversations
   * @param owner the title of the conversation that started it, if that is another one
   */
  record JobStarted(String job, JobSpec spec, Instant began, String log, @Nullable String owner)
      implements JobEvent {
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public JobState state() {
      return JobState.RUNNING;
    }
  }

  /**
   * A call waits on the job, until its {@link Stored.CallEnded}.
   *
   * @param started whether this call started the job
   */
  record JobAwaited(String job, String call, boolean started) implements JobEvent {}

  /** The subagent's model has replied, at this cost. */
  record JobStepped(String job, @Nullable Usage usage) implements JobEvent {}

  /** The user ran this command. Its end wakes nobody, unless a call has waited on it since. */
  record JobOrdered(String job, String command) implements JobEvent {}

  record JobLimited(String job, @Nullable Duration limit) implements JobEvent {}

  /** A stop has begun. The job runs until its {@link JobEnded}. */
  record JobStopping(String job, Duration grace) implements JobEvent {}

  /** A stop could not end these processes, so the job still runs. */
  record JobResisted(String job, List<Member> survivors) implements JobEvent {}

  /**
   * The job has no processes any more.
   *
   * @param successor the job that took over what the command left behind
   */
  record JobEnded(String job, Outcome outcome, Duration age, @Nullable String successor)
      implements JobEvent {
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    public JobState state() {
      return outcome.state();
    }
  }

  /** The subagent that started the job has heard of its end, so the model need not. */
  record JobSettled(String job) implements JobEvent {}

  /** The model has been given the output up to this byte, and perhaps the job's end. */
  record JobTold(String job, long offset, boolean ended) implements JobEvent {}
}
