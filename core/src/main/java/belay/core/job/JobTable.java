package belay.core.job;

import belay.core.files.FilePaths;
import belay.core.output.OutputLog;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Outcome;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.Stored;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jobs of one conversation. */
public final class JobTable {
  private static final int ENDED_LISTED = 10;

  private final JobRegistry registry;
  private final JobOwner owner;
  private final Path workspace;
  private final Path logs;
  private final IntSupplier room;
  private final SequencedMap<String, Handle> all = new LinkedHashMap<>();

  /** Those that run, or whose end the model has yet to hear of. */
  private final SequencedSet<Handle> open = new LinkedHashSet<>();

  private int lastNumber;

  /** In a subagent's table: the one that has each of its jobs too, under the same id. */
  private @Nullable JobTable parent;

  /** The logs go into a folder under the registry's root. */
  public JobTable(
      JobRegistry registry, JobOwner owner, Path workspace, Path logs, IntSupplier room) {
    this.registry = registry;
    this.owner = owner;
    this.workspace = workspace;
    this.logs = logs;
    this.room = room;
  }

  /** A table whose jobs take their ids and room from this one, and are this one's to stop too. */
  public JobTable forSubagent(JobOwner subagent) {
    var table = new JobTable(registry, subagent, workspace, logs, room);
    table.parent = this;
    return table;
  }

  /** Ends a subagent's table. Returns its own jobs that still run, which are now the parent's. */
  public List<Handle> handOver() {
    synchronized (registry) {
      List<Handle> left = own().stream().flatMap(job -> top().find(job.id()).stream()).toList();
      open.forEach(job -> job.hearing.giveBack());
      open.clear();
      return left;
    }
  }

  /** Folds the events of earlier runs, and ends the jobs that those left running. */
  public void restore(List<Stored> log, Instant lastAlive) {
    synchronized (registry) {
      for (Stored event : log) {
        if (event instanceof JobEvent job) {
          lastNumber = Math.max(lastNumber, job.number());
        }
      }
      Replay.of(log).forEach(this::restore);
      all.values().stream()
          .filter(handle -> handle.isRunning() || handle.hearing.isEndUntold())
          .forEach(open::add);
      for (Handle handle : running()) {
        Outcome crashed = handle.spec().kind().stopped(Stopper.CRASH);
        handle.ended(
            new Job.Ending(crashed, Duration.between(handle.started.began(), lastAlive).abs()),
            null);
      }
    }
  }

  private void restore(JobEvent event) {

    if (event instanceof JobEvent.JobStarted started) {
      all.put(
          started.job(),
          new Handle(
              this, registry, started, OutputLog.open(registry.root().resolve(started.log()))));
    }
    find(event.job()).ifPresent(handle -> handle.restore(event));
  }

  public Optional<Handle> find(String id) {
    synchronized (registry) {
      return Optional.ofNullable(all.get(id));
    }
  }

  public List<Handle> running() {
    synchronized (registry) {
      return open.stream().filter(Handle::isRunning).toList();
    }
  }

  /** Those that run, and were not merely joined. */
  public List<Handle> own() {
    return running().stream().filter(job -> job.foreignOwner().isEmpty()).toList();
  }

  /** Those that run, then the latest that have ended. */
  public List<Handle> recent() {
    synchronized (registry) {
      var ended = all.sequencedValues().reversed().stream().filter(handle -> !handle.isRunning());
      return Stream.concat(running().stream(), ended.limit(ENDED_LISTED)).toList();
    }
  }

  public Admissions admissions() {
    return new Admissions(this, registry, room);
  }

  /** Stops the jobs that this conversation started, and those that they leave meanwhile. */
  public CompletableFuture<Void> stopAll(Stopper by) {
    synchronized (registry) {
      return CompletableFuture.allOf(
          own().stream().map(job -> job.stop(by)).toArray(CompletableFuture<?>[]::new));
    }
  }

  /** Lets go of the jobs that this conversation only joined, for it is about to be deleted. */
  public void leaveJoined() {
    synchronized (registry) {
      running().stream().filter(job -> job.foreignOwner().isPresent()).forEach(Handle::detach);
    }
  }

  /** Tells the running jobs of every conversation that a file has changed under them. */
  public void noteEdit(Path file) {
    registry.noteEdit(file);
  }

  /** The jobs that the model must be told of before its next step. */
  public List<Handle> news() {
    synchronized (registry) {
      return open.stream().filter(job -> job.hearing.isNews() || job.hearing.unknown).toList();
    }
  }

  public boolean hasNewsToWakeFor() {
    synchronized (registry) {
      return open.stream().anyMatch(job -> job.hearing.wakes());
    }
  }

  /** This conversation's handle on a job, which gets an id here if it has none. */
  Handle join(Job job) {
    return handleOn(job)
        .orElseGet(
            () -> {
              String title = job.keeper().table().owner.title();
              Handle handle =
                  Optional.ofNullable(parent)
                      .flatMap(above -> above.handleOn(job))
                      .map(known -> add(known.id(), job.spec, job.began, job.base, job.log, title))
                      .orElseGet(() -> add(job.spec, job.began, job.base, job.log, title));
              handle.attach(job);
              registry.refresh();
              return handle;
            });
  }

  private Optional<Handle> handleOn(Job job) {
    return job.handles.stream().filter(handle -> handle.table() == this).findFirst();
  }

  Handle add(JobSpec spec, Instant began, Path base, OutputLog log, @Nullable String otherOwner) {
    if (parent == null) {
      return add("j" + ++lastNumber, spec, began, base, log, otherOwner);
    }
    Handle above = parent.add(spec, began, base, log, otherOwner);
    Handle handle = add(above.id(), spec, began, base, log, otherOwner);
    handle.hearing.borrow(above);
    return handle;
  }

  private Handle add(
      String id,
      JobSpec spec,
      Instant began,
      Path base,
      OutputLog log,
      @Nullable String otherOwner) {
    String name = FilePaths.nameIn(registry.root(), base);
    var started = new JobEvent.JobStarted(id, spec, began, name, otherOwner);
    var handle = new Handle(this, registry, started, log);
    all.put(handle.id(), handle);
    open.add(handle);
    owner.record(started);
    return handle;
  }

  String nextId() {
    return "j" + (top().lastNumber + 1);
  }

  Path nextLog() {
    return logs.resolve(nextId());
  }

  /** The conversation's table, which is this one unless it is a subagent's. */
  JobTable top() {
    return parent == null ? this : parent;
  }

  /** Nothing more is to be told of the job. */
  void close(Handle handle) {
    open.remove(handle);
  }

  JobOwner owner() {
    return owner;
  }

  Path workspace() {
    return workspace;
  }
}
