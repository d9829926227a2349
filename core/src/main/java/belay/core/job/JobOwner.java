package belay.core.job;

import belay.core.protocol.JobEvent;
import belay.core.protocol.Live;

/** A conversation, as its jobs see it. They call it with their lock held, so it must not block. */
public interface JobOwner extends Launching {
  String title();

  void record(JobEvent event);

  boolean isWatched();

  void emit(Live.JobProgress progress);

  /** A job has ended that the model should be woken for, unless a result tells it first. */
  void hasNews();
}
