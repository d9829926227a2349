package belay.core.job;

import belay.core.model.Cancellation;
import belay.core.model.Picture;
import belay.core.protocol.Outcome.Stopper;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Work for a job that is no process, such as a subagent or a call to a server. */
public interface Task {
  /** The text ends the job's log, and is what the model gets. */
  record Result(String text, boolean failed, @Nullable Picture picture) {
    public Result(String text, boolean failed) {
      this(text, failed, null);
    }
  }

  /** The job, as its task sees it. Any thread may use it. */
  interface Context {
    /** The job's id. */
    String id();

    /** Adds a line to the job's log, and so to the tail on its card. */
    void progress(String line);

    /** Cancelled when a stop begins. */
    Cancellation cancellation();

    /** For whom the job is being stopped, once it is. */
    Optional<Stopper> stopper();
  }

  /**
   * Blocks, on a thread of its own, until it has a result or has wound up after a stop. The job
   * ends without it if winding up takes 20 seconds, or the user asks twice.
   */
  Result run(Context job) throws InterruptedException;

  /** The job is about to end without it. Blocks until what the task started has ended. */
  default void abandon(Stopper by) {}
}
