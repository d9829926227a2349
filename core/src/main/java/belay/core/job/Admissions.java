package belay.core.job;

import belay.core.protocol.Confinement;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.Refusal;
import belay.core.shell.Identity;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides whether a table gets a new job: not beside a rival, and not without room. */
public final class Admissions {
  private final JobTable table;
  private final JobRegistry registry;
  private final IntSupplier room;

  Admissions(JobTable table, JobRegistry registry, IntSupplier room) {
    this.table = table;
    this.registry = registry;
    this.room = room;
  }

  /** The running job that stands in this command's way. Waits out one that is being stopped. */
  public Optional<Admission.Rivalled> rival(JobSpec spec) {
    if (registry.running().isEmpty()) {
      return Optional.empty();
    }
    Identity identity = identify(spec);
    Optional<Stop> stop;
    synchronized (registry) {
      stop = registry.rivalOf(identity, table).flatMap(Job::stopUnderWay);
    }
    stop.ifPresent(attempt -> attempt.survivors.join());
    synchronized (registry) {
      return rival(identity);
    }
  }

  private Optional<Admission.Rivalled> rival(Identity identity) {
    return registry
        .rivalOf(identity, table)
        .map(
            job -> {
              if (!job.identity.isSameAs(identity)) {
                return new Admission.HeldBack(
                    table.join(job), job.identity.clashWith(identity).orElseThrow());
              }
              return job.edited.isEmpty()
                  ? new Admission.Joined(table.join(job))
                  : new Admission.Stale(table.join(job));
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
      Admission admission = ifRoom(() -> registry.start(table, spec, identity, parallel));
      if (limit != null && admission instanceof Admission.Started(Handle job)) {
        job.limitTo(limit);
      }
      return admission;
    }
  }

  /** Starts work that is no process, if there is room. It has no rivals. */
  public Admission start(JobSpec spec, Task task) {
    synchronized (registry) {
      return ifRoom(() -> new Admission.Started(registry.start(table, spec, task)));
    }
  }

  private Admission ifRoom(Supplier<Admission> start) {
    List<Handle> busy =
        table.top().own().stream().filter(job -> job.spec().kind() != JobSpec.Kind.DAEMON).toList();
    return busy.size() >= room.getAsInt() ? new Admission.NoRoom(busy) : start.get();
  }

  /** Starts a command that the user has typed. */
  public Admission order(String command) {
    var spec =
        new JobSpec(
            command, table.workspace().toString(), false, JobSpec.Kind.COMMAND, Confinement.NONE);
    registry.awaitReady();
    synchronized (registry) {
      Admission admission = start(spec, false, null);
      if (admission instanceof Admission.Started(Handle job)) {
        job.hearing.unknown = true;
        job.record(new JobEvent.JobOrdered(job.id(), command));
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
      old.hearing.restarted = true;
    }
    old.stop(Stopper.USER).join();
    registry.awaitReady();
    synchronized (registry) {
      // A daemon's or parallel job's twin is no obstacle, but a second click is.
      boolean twinAllowed =
          wasRunning
              && !old.isRunning()
              && table.running().stream()
                  .noneMatch(
                      job ->
                          job.hearing.unknown && job.spec().command().equals(old.spec().command()));
      Admission admission = start(old.spec().as(JobSpec.Kind.COMMAND), twinAllowed, null);
      if (admission instanceof Admission.Started(Handle job)) {
        job.hearing.unknown = true;
        if (old.hearing.ordered) {
          job.record(new JobEvent.JobOrdered(job.id(), job.spec().command()));
        }
      }
      return admission;
    }
  }

  private static Identity identify(JobSpec spec) {
    return Identity.of(spec.command(), Path.of(spec.folder()));
  }
}
