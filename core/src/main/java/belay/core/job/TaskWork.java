package belay.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.model.Cancellation;
import belay.core.model.Picture;
import belay.core.output.OutputLog;
import belay.core.process.Output;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import belay.core.protocol.Outcome.Stopper;
import belay.core.secret.Secrets;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A task as a job's work: its progress and then its result are the output. */
final class TaskWork implements Work, Task.Context {
  /** Longer than that of any command, since a subagent stops its commands first. */
  private static final Duration GRACE = Duration.ofSeconds(20);

  private final Task task;
  private final String id;
  private final JobSpec.Kind kind;
  private final OutputLog log;
  private final Secrets secrets;
  private final Cancellation cancellation = new Cancellation();
  private final CompletableFuture<Task.Result> result = new CompletableFuture<>();
  private Output output = _ -> {};
  private volatile @Nullable Stopper stopper;

  TaskWork(Task task, Handle job, Secrets secrets) {
    this.task = task;
    this.id = job.id();
    this.kind = job.spec().kind();
    this.log = job.log();
    this.secrets = secrets;
  }

  @Override
  public Ended await(Output to) {
    synchronized (this) {
      output = to;
    }
    Thread.ofVirtual().name("belay-task").start(this::run);
    Task.Result ending = result.join();
    synchronized (this) {
      var outcome = new Outcome.Returned(ending.failed(), log.size());
      write(ending.text());
      output = _ -> {};
      return new Ended(outcome, null);
    }
  }

  private void run() {
    try {
      result.complete(task.run(this));
    } catch (InterruptedException | RuntimeException | LinkageError fault) {
      result.complete(new Task.Result("Belay failed during this work: " + fault, true));
    }
  }

  private void write(String text) {
    output.write(UTF_8.encode(secrets.hide(text)));
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public synchronized void progress(String line) {
    write(line + "\n");
  }

  @Override
  public Cancellation cancellation() {
    return cancellation;
  }

  @Override
  public Optional<Stopper> stopper() {
    return Optional.ofNullable(stopper);
  }

  @Override
  public Duration askToEnd(Stopper by) {
    if (!result.isDone()) {
      stopper = by;
      cancellation.cancel();
    }
    return GRACE;
  }

  @Override
  public void kill() {
    stopper().ifPresent(task::abandon);
    result.complete(new Task.Result("", true));
  }

  @Override
  public Optional<Outcome> stopped(Stopper by) {
    return stopper().map(kind::stopped);
  }

  @Override
  public Optional<Picture> picture() {
    return Optional.ofNullable(result.join().picture());
  }

  @Override
  public List<Member> members() {
    return List.of();
  }

  @Override
  public List<Integer> ports() {
    return List.of();
  }

  @Override
  public void type(String text) throws IOException {
    throw new IOException("it has no terminal");
  }
}
