package belay.core.job;

import static java.util.Objects.requireNonNull;

import belay.core.output.OutputLog;
import belay.core.protocol.Confinement;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Outcome;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.Refusal;
import belay.core.protocol.Stored;
import belay.core.shell.Identity;
import java.io.File;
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

  /** Jobs that the user started, which the model has yet to hear of. */
  private final SequencedSet<Handle> unknown = new LinkedHashSet<>();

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
      List<Handle> left =
          running().stream()
              .filter(job -> job.foreignOwner().isEmpty())
              .flatMap(job -> requireNonNull(parent).find(job.id()).stream())
              .toList();
      open.forEach(Handle::giveBack);
      open.clear();
      return left;
    }
  }

  /** Folds the events of earlier runs, and ends the jobs that those left running. */
  public void restore(List<Stored> log, Instant lastAlive) {
    // What was told after the last result or notice never reached the history: a crash came first.
    long undelivered =
        log.reversed().stream()
            .takeWhile(
                event -> !(event instanceof Stored.Notified || event instanceof Stored.CallEnded))
            .count();
    synchronized (registry) {
      for (int i = 0; i < log.size(); i++) {
        if (log.get(i) instanceof JobEvent event) {
          restore(event, i < log.size() - undelivered);
        }
      }
      all.values().stream()
          .filter(handle -> handle.isRunning() || handle.isEndUntold())
          .forEach(open::add);
      for (Handle handle : running()) {
        Outcome crashed = handle.spec().kind().stopped(Stopper.CRASH);
        handle.ended(
            new Job.Ending(crashed, Duration.between(handle.began(), lastAlive).abs()), null);
      }
    }
  }

  private void restore(JobEvent event, boolean delivered) {
    lastNumber = Math.max(lastNumber, Integer.parseInt(event.job().substring(1)));
    if (event instanceof JobEvent.JobStarted started) {
      all.put(
          started.job(),
          new Handle(
              this, registry, started, OutputLog.open(registry.root().resolve(started.log()))));
    }
    if (delivered || !(event instanceof JobEvent.JobTold)) {
      find(event.job()).ifPresent(handle -> handle.restore(event));
    }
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

  /** Those that run, then the latest that have ended. */
  public List<Handle> recent() {
    synchronized (registry) {
      var ended = all.sequencedValues().reversed().stream().filter(handle -> !handle.isRunning());
      return Stream.concat(running().stream(), ended.limit(ENDED_LISTED)).toList();
    }
  }

  /** The running job that stands in this command's way. Waits out one that is being stopped. */
  public Optional<Admission.Rivalled> rival(JobSpec spec) {
    Identity identity = identify(spec);
    Optional<Stop> stop;
    synchronized (registry) {
      stop = registry.rivalOf(identity, this).flatMap(Job::stopUnderWay);
    }
    stop.ifPresent(attempt -> attempt.survivors.join());
    synchronized (registry) {
      return rival(identity);
    }
  }

  private Optional<Admission.Rivalled> rival(Identity identity) {
    return registry
        .rivalOf(identity, this)
        .map(
            job -> {
              if (!job.identity.isSameAs(identity)) {
                return new Admission.HeldBack(
                    join(job), job.identity.clashWith(identity).orElseThrow());
              }
              return job.edited.isEmpty()
                  ? new Admission.Joined(join(job))
                  : new Admission.Stale(join(job));
            });
  }

  /** Starts the command if there is room and, unless it is to run in parallel, no rival. */
  public Admission start(JobSpec spec, boolean parallel, @Nullable Duration limit) {
    Identity identity = identify(spec);
    registry.awaitReady();
    synchronized (registry) {
      Optional<Admission.Rivalled> rival = parallel ? Optional.empty() : rival(identity);
      if (rival.isPresent()) {
        return rival.get();
      }
      List<Handle> busy = busy();
      if (busy.size() >= room.getAsInt()) {
        return new Admission.NoRoom(busy);
      }
      Handle job = registry.start(this, spec, identity);
      if (limit != null) {
        job.limitTo(limit);
      }
      return new Admission.Started(job);
    }
  }

  /** Starts work that is no process, if there is room. It has no rivals. */
  public Admission start(JobSpec spec, Task task) {
    synchronized (registry) {
      List<Handle> busy = busy();
      return busy.size() >= room.getAsInt()
          ? new Admission.NoRoom(busy)
          : new Admission.Started(registry.start(this, spec, task));
    }
  }

  private List<Handle> busy() {
    if (parent != null) {
      return parent.busy();
    }
    return running().stream()
        .filter(job -> job.spec().kind() != JobSpec.Kind.DAEMON && job.foreignOwner().isEmpty())
        .toList();
  }

  /** Starts a command that the user has typed. */
  public Admission order(String command) {
    var spec =
        new JobSpec(command, workspace.toString(), false, JobSpec.Kind.COMMAND, Confinement.NONE);
    registry.awaitReady();
    synchronized (registry) {
      Admission admission = start(spec, false, null);
      if (admission instanceof Admission.Started(Handle job)) {
        unknown.add(job);
        job.markOrdered();
      }
      return admission;
    }
  }

  /** Stops the job and runs its command again, for the user. Blocks until that has started. */
  public Admission restart(Handle old) {
    if (!old.spec().kind().hasProcesses()) {
      throw new Refusal(
          "Job " + old.id() + " is no command, so only the agent can start it again.");
    }
    boolean wasRunning;
    synchronized (registry) {
      wasRunning = old.isRunning();
      old.markRestarted();
    }
    old.stop(Stopper.USER).join();
    registry.awaitReady();
    synchronized (registry) {
      // A daemon's or parallel job's twin is no obstacle, but a second click is.
      boolean twinAllowed =
          wasRunning
              && !old.isRunning()
              && unknown.stream()
                  .noneMatch(
                      job -> job.isRunning() && job.spec().command().equals(old.spec().command()));
      Admission admission = start(old.spec().as(JobSpec.Kind.COMMAND), twinAllowed, null);
      if (admission instanceof Admission.Started(Handle job)) {
        unknown.add(job);
        if (old.isOrdered()) {
          job.markOrdered();
        }
      }
      return admission;
    }
  }

  /** Stops the jobs that this conversation started, and those that they leave meanwhile. */
  public CompletableFuture<Void> stopAll(Stopper by) {
    synchronized (registry) {
      var own = running().stream().filter(job -> job.foreignOwner().isEmpty());
      return CompletableFuture.allOf(
          own.map(job -> job.stop(by)).toArray(CompletableFuture<?>[]::new));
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
      return open.stream().filter(job -> job.isNews() || unknown.contains(job)).toList();
    }
  }

  public boolean hasNewsToWakeFor() {
    synchronized (registry) {
      return open.stream().anyMatch(Handle::wakes);
    }
  }

  private static Identity identify(JobSpec spec) {
    return Identity.of(spec.command(), Path.of(spec.folder()));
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
    handle.borrow(above);
    return handle;
  }

  private Handle add(
      String id,
      JobSpec spec,
      Instant began,
      Path base,
      OutputLog log,
      @Nullable String otherOwner) {
    String name = registry.root().relativize(base).toString().replace(File.separatorChar, '/');
    var started = new JobEvent.JobStarted(id, spec, began, name, otherOwner);
    var handle = new Handle(this, registry, started, log);
    all.put(handle.id(), handle);
    open.add(handle);
    owner.record(started);
    return handle;
  }

  Path nextLog() {
    return parent != null ? parent.nextLog() : logs.resolve("j" + (lastNumber + 1));
  }

  @Nullable JobTable parent() {
    return parent;
  }

  void ended(Handle handle) {
    if (handle.wakes()) {
      owner.hasNews();
    }
  }

  boolean isUnknown(Handle handle) {
    synchronized (registry) {
      return unknown.contains(handle);
    }
  }

  void told(Handle handle) {
    unknown.remove(handle);
    if (!handle.isRunning() && !handle.isEndUntold()) {
      open.remove(handle);
    }
  }

  JobOwner owner() {
    return owner;
  }

  Path workspace() {
    return workspace;
  }
}
