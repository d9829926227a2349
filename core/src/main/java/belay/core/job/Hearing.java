package belay.core.job;

import belay.core.protocol.JobEvent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one model has heard of a job, and whether it should hear more. Needs the lock. */
final class Hearing {
  /** How much of the output it has been given. */
  long offset;

  /** The user started the job, and the model has yet to hear of it. */
  boolean unknown;

  /** The user typed the command. */
  boolean ordered;

  /** The user is starting the command again, as another job. */
  boolean restarted;

  private final Handle job;
  private boolean endTold;
  private boolean awaited;

  /** In a subagent's table: the parent's handle on a job that the subagent brought in. */
  private @Nullable Handle above;

  /** In a parent's table: whether the job's end is a matter for a subagent alone. */
  private boolean lent;

  Hearing(Handle job) {
    this.job = job;
  }

  void apply(JobEvent event) {
    switch (event) {
      case JobEvent.JobOrdered _ -> ordered = true;
      case JobEvent.JobSettled _ -> endTold = true;
      case JobEvent.JobAwaited _ -> {
        awaited = true;
        lent = false;
      }
      case JobEvent.JobTold told -> {
        offset = told.offset();
        endTold |= told.ended();
        unknown = false;
      }
      default -> {}
    }
  }

  void told(long newOffset, boolean ended) {
    job.record(new JobEvent.JobTold(job.id(), newOffset, ended));
    if (ended) {
      job.table().close(job);
      if (above != null && above.hearing.lent && !above.hearing.endTold) {
        above.record(new JobEvent.JobSettled(job.id()));
        above.table().close(above);
      }
    }
  }

  boolean isEndUntold() {
    return !job.isRunning() && !endTold;
  }

  /** Whether the model has yet to hear of the end, and should. */
  boolean isNews() {
    return isEndUntold() && !lent;
  }

  /** The end of leftovers wakes nobody, and a restart is not yet the end of the matter. */
  boolean wakes() {
    return isNews() && !job.spec().kind().isLeftover() && !restarted && (awaited || !ordered);
  }

  void announce() {
    if (wakes()) {
      job.table().owner().hasNews();
    }
  }

  /** Makes the job this subagent's to hear of. Its processes and its card stay the parent's. */
  void borrow(Handle from) {
    above = from;
    from.hearing.lent = true;
  }

  /** Leaves the job, and any news of it, to the parent. */
  void giveBack() {
    job.detach();
    if (above != null) {
      above.hearing.lent = false;
      above.hearing.announce();
    }
  }

  Optional<Handle> lender() {
    return Optional.ofNullable(above);
  }

  boolean isBorrowedFrom(Handle other) {
    return other.equals(above);
  }
}
