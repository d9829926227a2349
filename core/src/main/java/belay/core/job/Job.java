package belay.core.job;

import belay.core.output.OutputLog;
import belay.core.process.Output;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import belay.core.protocol.Outcome.Stopper;
import belay.core.shell.Identity;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of some work, from its first instant to its one outcome. */
final class Job {
  record Ending(Outcome outcome, Duration age) {}

  final JobSpec spec;
  final Identity identity;
  final Instant began = Instant.now();
  final Path base;
  final OutputLog log;

  /** Every conversation's view of it, its owner's first. */
  final List<Handle> handles = new ArrayList<>();

  /** The files that Belay's tools have changed in its workspace since it began. */
  final SequencedSet<Path> edited = new LinkedHashSet<>();

  final Work work;

  private final JobRegistry registry;
  private final CompletableFuture<Ending> ending = new CompletableFuture<>();
  private @Nullable Stop stop;
  private @Nullable Future<?> limit;
  private @Nullable Instant due;

  Job(JobRegistry registry, JobSpec spec, Identity identity, Path base, OutputLog log, Work work) {
    this.registry = registry;
    this.spec = spec;
    this.identity = identity;
    this.base = base;
    this.log = log;
    this.work = work;
  }

  Handle owner() {
    return handles.getFirst();
  }

  /** The handle of the agent that started it: the owner's, or that of a subagent of the owner. */
  Handle keeper() {
    return handles.stream()
        .filter(it -> it.hearing.isBorrowedFrom(owner()))
        .findAny()
        .orElse(owner());
  }

  /** The titles of the conversations that have it, but for this one. */
  List<String> titlesBesides(JobTable one) {
    return handles.stream()
        .map(handle -> handle.table().top())
        .filter(table -> table != one)
        .distinct()
        .map(table -> table.owner().title())
        .toList();
  }

  /** Blocks its own thread from start to end. */
  void run(Output output) {
    Work.Ended ended = work.await(output);
    Stopper by;
    synchronized (registry) {
      if (stop == null) {
        end(ended.outcome(), ended.leftovers());
        return;
      }
      by = stop.by;
    }
    // A stop is after the whole tree, so what the shell left stays this job's.
    for (Work rest = ended.leftovers(); rest != null; ) {
      rest = rest.await(output).leftovers();
    }
    Outcome outcome = work.stopped(by).orElse(ended.outcome());
    synchronized (registry) {
      end(outcome, null);
    }
  }

  private void end(Outcome outcome, @Nullable Work leftovers) {
    log.close();
    if (limit != null) {
      limit.cancel(false);
    }
    var end = new Ending(outcome, Duration.between(began, Instant.now()));
    registry.ended(this, end, leftovers);
    ending.complete(end);
  }

  /**
   * Begins a stop, or joins the one under way. Needs the lock.
   *
   * @return the survivors, once the job has ended or has been given up on
   */
  CompletableFuture<List<Member>> stop(Stopper by) {
    if (stop == null || stop.survivors.isDone()) {
      stop = Stop.begin(by, work, ending, this::announce);
    }
    return stop.survivors;
  }

  /** What the last stop could not end. */
  List<Member> survivors() {
    return stop == null ? List.of() : stop.survivors.getNow(List.of());
  }

  Optional<Stop> stopUnderWay() {
    return Optional.ofNullable(stop).filter(attempt -> !attempt.survivors.isDone());
  }

  /** Needs the lock. */
  void limitTo(@Nullable Duration age) {
    if (limit != null) {
      limit.cancel(false);
    }
    announce(id -> new JobEvent.JobLimited(id, age));
    Runnable expire =
        () -> {
          var _ = owner().stop(Stopper.LIMIT);
        };
    due = age == null ? null : began.plus(age);
    limit = due == null ? null : registry.after(Duration.between(Instant.now(), due), expire);
  }

  /** The limit of {@code server &} is meant for the server. */
  void handLimitTo(Job successor) {
    if (due != null && successor.spec.kind() == JobSpec.Kind.DETACHED) {
      successor.limitTo(Duration.between(successor.began, due));
    }
  }

  /** Records an event in every conversation that has the job, unless it has ended. */
  private void announce(Function<String, JobEvent> event) {
    synchronized (registry) {
      if (!ending.isDone()) {
        handles.forEach(handle -> handle.record(event.apply(handle.id())));
      }
    }
  }
}
