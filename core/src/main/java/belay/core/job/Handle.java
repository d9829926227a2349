package belay.core.job;

import belay.core.model.Picture;
import belay.core.output.OutputLog;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.JobState;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome.Stopper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A job as one conversation has it: under its own id, and with what its model has been told. */
public final class Handle {
  final JobEvent.JobStarted started;
  final Hearing hearing = new Hearing(this);

  private final Interest interest = new Interest();
  private final JobTable table;
  private final Object lock;
  private final OutputLog log;
  private @Nullable Job job;
  private Job.@Nullable Ending ending;
  private @Nullable Handle successor;
  private List<Path> edited = List.of();
  private @Nullable Picture picture;
  private Wait wait = new Wait();

  Handle(JobTable table, Object lock, JobEvent.JobStarted started, OutputLog log) {
    this.table = table;
    this.lock = lock;
    this.started = started;
    this.log = log;
  }

  public String id() {
    return started.job();
  }

  public JobSpec spec() {
    return started.spec();
  }

  public OutputLog log() {
    return log;
  }

  /** The title of the conversation that started the job, if that is another one. */
  public Optional<String> foreignOwner() {
    return Optional.ofNullable(started.owner());
  }

  /** The titles of the other conversations that have the job too. */
  public List<String> sharers() {
    synchronized (lock) {
      return job == null ? List.of() : job.titlesBesides(table);
    }
  }

  public boolean isRunning() {
    synchronized (lock) {
      return ending == null;
    }
  }

  /** Whether the job's end is an exit with 0, or has yet to come. */
  public boolean isWell() {
    synchronized (lock) {
      return ending == null || ending.outcome().state() == JobState.COMPLETED;
    }
  }

  public Interest interest() {
    return interest;
  }

  /** Whether it runs, and nothing that the agent did can have changed what it would say. */
  public boolean isUntouched() {
    synchronized (lock) {
      return ending == null && !spec().tty() && edits().isEmpty();
    }
  }

  /** How much of the output the model has been given. */
  public long offset() {
    return snapshot().offset();
  }

  /** The picture that came with a task's result. It is held in memory, and given once. */
  public Optional<Picture> takePicture() {
    synchronized (lock) {
      Optional<Picture> taken = Optional.ofNullable(picture);
      picture = null;
      return taken;
    }
  }

  boolean hasPicture() {
    synchronized (lock) {
      return picture != null;
    }
  }

  public List<Member> members() {
    return work().map(Work::members).orElse(List.of());
  }

  public List<Integer> ports() {
    return work().map(Work::ports).orElse(List.of());
  }

  public void type(String text) throws IOException {
    work().orElseThrow(() -> new IOException("it has ended")).type(text);
  }

  private Optional<Work> work() {
    synchronized (lock) {
      return Optional.ofNullable(job).map(running -> running.work);
    }
  }

  /** Begins a call's wait, which is over already if the job is. */
  public Wait waitFor(String call, boolean startedIt) {
    synchronized (lock) {
      record(new JobEvent.JobAwaited(id(), call, startedIt));
      wait = new Wait();
      if (ending != null) {
        wait.release(Wait.Release.ENDED);
      }
      return wait;
    }
  }

  /** Ends the wait on this job, if there is one, and that of any subagent. */
  public void background() {
    synchronized (lock) {
      wait.release(Wait.Release.BACKGROUNDED);
      if (job != null) {
        job.handles.stream()
            .filter(other -> !other.equals(this) && other.table.top() == table)
            .forEach(Handle::background);
      }
    }
  }

  /** Completes when the job has ended, or has been given up on as still running. */
  public CompletableFuture<Void> stop(Stopper by) {
    synchronized (lock) {
      return job == null
          ? CompletableFuture.completedFuture(null)
          : job.stop(by).thenAccept(_ -> {});
    }
  }

  /** As {@link #stop}, but a second time cuts the grace short. */
  public CompletableFuture<Void> insist(Stopper by) {
    synchronized (lock) {
      Optional.ofNullable(job).flatMap(Job::stopUnderWay).ifPresent(Stop::hurry);
      return stop(by);
    }
  }

  public void limitTo(@Nullable Duration age) {
    synchronized (lock) {
      if (job != null) {
        job.limitTo(age);
      }
    }
  }

  JobTable table() {
    return table;
  }

  void record(JobEvent event) {
    hearing.apply(event);
    table.owner().record(event);
  }

  /** For a job that could not start. */
  void failed(Job.Ending end) {
    hearing.lender().ifPresent(above -> above.ended(end, null));
    ended(end, null);
  }

  void attach(Job running) {
    hearing.lender().filter(above -> above.job == null).ifPresent(above -> above.attach(running));
    job = running;
    running.handles.add(this);
  }

  /** Needs the lock. */
  void detach() {
    if (job != null) {
      job.handles.remove(this);
    }
  }

  void ended(Job.Ending end, @Nullable Handle next) {
    edited = edits();
    picture = job == null ? null : job.work.picture().orElse(null);
    job = null;
    ending = end;
    successor = next;
    record(new JobEvent.JobEnded(id(), end.outcome(), end.age(), next == null ? null : next.id()));
    wait.release(Wait.Release.ENDED);
    hearing.announce();
  }

  /** Folds in an event of an earlier run. */
  void restore(JobEvent event) {
    hearing.apply(event);
    if (event instanceof JobEvent.JobEnded end) {
      ending = new Job.Ending(end.outcome(), end.age());
      successor = end.successor() == null ? null : table.find(end.successor()).orElse(null);
    }
  }

  Snapshot snapshot() {
    synchronized (lock) {
      Duration age =
          ending != null ? ending.age() : Duration.between(started.began(), Instant.now());
      return new Snapshot(
          ending,
          age,
          successor,
          edits(),
          job == null ? List.of() : job.survivors(),
          hearing.offset,
          hearing.restarted,
          hearing.ordered,
          hearing.unknown);
    }
  }

  private List<Path> edits() {
    return job == null ? edited : List.copyOf(job.edited);
  }

  /** Notes what a report of this snapshot told the model. */
  void told(Snapshot snapshot, long newOffset) {
    synchronized (lock) {
      hearing.told(newOffset, snapshot.ending() != null);
    }
  }
}
