package belay.core.job;

import belay.core.output.LogRetention;
import belay.core.output.OutputLog;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Outcome;
import belay.core.shell.Identity;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The running jobs of all conversations. It is also the lock of this package. */
public final class JobRegistry implements AutoCloseable {
  private final Path root;
  private final Commands commands;
  private final Board board;
  private final OutputLog.Cap cap;
  private final LogRetention retention;
  private final SequencedSet<Job> running = new LinkedHashSet<>();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("belay-job").factory());
  private final ScheduledThreadPoolExecutor clock =
      new ScheduledThreadPoolExecutor(
          1,
          Thread.ofPlatform().daemon().name("belay-clock").factory(),
          new ThreadPoolExecutor.DiscardPolicy());
  private final Crowd crowd = new Crowd();
  private final Progress progress = new Progress(this);

  /**
   * The root holds a folder for each conversation, and so every log. The board is the folder in
   * which the user's Belay processes tell each other what they run.
   */
  public JobRegistry(
      Path root, Path board, Commands commands, OutputLog.Cap cap, LogRetention retention) {
    this.root = root;
    this.commands = commands;
    this.board = new Board(board, commands.secrets());
    this.cap = cap;
    this.retention = retention;
    clock.setRemoveOnCancelPolicy(true);
  }

  /** Has the progress of every running job sent again, for a client that has begun to watch. */
  public void refresh() {
    progress.refresh();
  }

  /** Runs a short action later. */
  public Future<?> after(Duration delay, Runnable action) {
    return clock.schedule(action, TimeUnit.NANOSECONDS.convert(delay), TimeUnit.NANOSECONDS);
  }

  Path root() {
    return root;
  }

  void awaitReady() {
    commands.awaitReady();
  }

  synchronized List<Job> running() {
    return List.copyOf(running);
  }

  synchronized void noteEdit(Path file) {
    for (Job job : running) {
      if (job.spec.kind().hasProcesses()
          && (file.startsWith(job.owner().table().workspace())
              || file.startsWith(job.identity.folder()))) {
        job.edited.add(file);
      }
    }
  }

  /** The running job that a command would repeat or, failing that, clash with. */
  Optional<Job> rivalOf(Identity identity, JobTable asking) {
    return running.stream()
        .filter(job -> job.spec.kind().hasProcesses() && job.spec.kind() != JobSpec.Kind.DAEMON)
        .filter(job -> areRivals(job.identity, identity))
        .min(
            Comparator.comparing((Job job) -> !job.identity.isSameAs(identity))
                .thenComparing(job -> job.owner().table() != asking));
  }

  private static boolean areRivals(Identity one, Identity other) {
    return one.isSameAs(other) || one.clashWith(other).isPresent();
  }

  /** The one path that starts commands, unless another process has a rival. Needs the lock. */
  Admission start(JobTable table, JobSpec spec, Identity identity, boolean parallel) {
    Path log = table.nextLog();
    Optional<Posting> rival =
        board.postUnless(
            other -> !parallel && areRivals(other.identity(), identity), log, posting(table, spec));
    if (rival.isPresent()) {
      Identity theirs = rival.get().identity();
      return new Admission.Elsewhere(
          rival.get(), theirs.isSameAs(identity) ? null : theirs.clashWith(identity).orElse(null));
    }
    try {
      return new Admission.Started(
          start(
              table,
              spec,
              identity,
              (job, base) -> commands.start(spec, base, job.log(), table.owner())));
    } finally {
      if (running.stream().noneMatch(job -> job.base.equals(log))) {
        board.remove(log);
      }
    }
  }

  /** Of the table's next job. */
  private static Posting posting(JobTable table, JobSpec spec) {
    return new Posting(
        ProcessHandle.current().pid(), table.top().owner().title(), table.nextId(), spec);
  }

  /** Needs the lock. */
  Handle start(JobTable table, JobSpec spec, Task task) {
    Identity none = Identity.of("", Path.of(spec.folder()));
    return start(table, spec, none, (job, _) -> new TaskWork(task, job, commands.secrets()));
  }

  private interface Starter {
    Work start(Handle job, Path base) throws IOException;
  }

  private Handle start(JobTable table, JobSpec spec, Identity identity, Starter starter) {
    Path base = table.nextLog();
    OutputLog log = OutputLog.create(base, cap);
    // Recorded first, so that no command runs which a crash could erase from the log.
    Handle handle = table.add(spec, Instant.now(), base, log, null);
    try {
      launch(new Job(this, spec, identity, base, log, starter.start(handle, base)), handle);
    } catch (IOException | RuntimeException failure) {
      log.close();
      var outcome = new Outcome.NotStarted(String.valueOf(failure.getMessage()));
      handle.failed(new Job.Ending(outcome, Duration.ZERO));
    }
    return handle;
  }

  private void launch(Job job, Handle owner) {
    owner.attach(job);
    running.add(job);
    progress.nudge();
    threads.execute(
        () ->
            job.run(
                bytes -> {
                  long rest = crowd.restAfter(job, bytes.remaining(), System.nanoTime());
                  job.log.write(bytes);
                  progress.nudge();
                  LockSupport.parkNanos(rest);
                }));
  }

  /** Needs the lock. */
  void ended(Job job, Job.Ending ending, @Nullable Work leftovers) {
    running.remove(job);
    progress.sendLast(job);
    Job successor = leftovers == null ? null : takeOver(job, leftovers);
    board.remove(job.base);
    for (Handle handle : job.handles) {
      handle.ended(ending, successor == null ? null : handle.table().join(successor));
    }
    if (retention.isDueAfter(job.log.size())) {
      Set<Path> spared = running.stream().map(other -> other.base).collect(Collectors.toSet());
      threads.execute(() -> retention.prune(spared));
    }
  }

  private Job takeOver(Job job, Work leftovers) {
    JobTable table = job.keeper().table();
    JobSpec spec =
        job.spec.as(job.identity.detaches() ? JobSpec.Kind.DETACHED : JobSpec.Kind.DAEMON);
    Path base = table.nextLog();
    if (spec.kind() == JobSpec.Kind.DETACHED) {
      var _ = board.postUnless(_ -> false, base, posting(table, spec));
    }
    var successor =
        new Job(
            this, spec, job.identity.ofLeftovers(), base, OutputLog.create(base, cap), leftovers);
    launch(successor, table.add(spec, successor.began, base, successor.log, null));
    job.handLimitTo(successor);
    return successor;
  }

  /** Kills what the conversations' own stops have left. */
  @Override
  public void close() {
    commands.close();
    synchronized (this) {
      board.close();
    }
    progress.close();
    clock.shutdownNow();
    threads.shutdown();
    retention.retire();
  }
}
