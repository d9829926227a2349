package belay.app.ui.state.fold;

import belay.app.ui.state.Watched;
import belay.core.protocol.JobEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The jobs of a conversation. It changes when one starts or ends. */
public final class Jobs extends Watched {
  private static final int ENDED_LISTED = 20;

  private final Map<String, Job> all = new HashMap<>();
  private final List<Job> running = new ArrayList<>();
  private final List<Job> ended = new ArrayList<>();

  void apply(JobEvent event) {
    if (event instanceof JobEvent.JobStarted started) {
      Job job = new Job(started);
      all.put(job.id(), job);
      running.addFirst(job);
      changed();
    }
    find(event.job()).ifPresent(job -> apply(event, job));
  }

  private void apply(JobEvent event, Job job) {
    job.apply(event);
    if (event instanceof JobEvent.JobEnded end) {
      running.remove(job);
      if (end.age().compareTo(Job.BLINK) >= 0) {
        list(job);
      }
      changed();
    }
  }

  /** Brings an ended job back into the list, if it was too brief or too long ago to be there. */
  public void recall(Job job) {
    if (!job.isRunning() && !ended.contains(job)) {
      list(job);
      changed();
    }
  }

  private void list(Job job) {
    ended.addFirst(job);
    if (ended.size() > ENDED_LISTED) {
      ended.removeLast();
    }
  }

  public Optional<Job> find(String id) {
    return Optional.ofNullable(all.get(id));
  }

  /** The job that a restart of this one has just started. */
  public Optional<Job> latestRunOf(Job earlier) {
    return all.values().stream()
        .filter(job -> !job.equals(earlier) && job.command().equals(earlier.command()))
        .max(Comparator.comparing(Job::began));
  }

  /** The latest first, daemons included. */
  public List<Job> running() {
    return List.copyOf(running);
  }

  /** The latest few that outlasted a blink. */
  public List<Job> ended() {
    return List.copyOf(ended);
  }
}
