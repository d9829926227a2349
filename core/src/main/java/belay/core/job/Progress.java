package belay.core.job;

import belay.core.output.LogLines;
import belay.core.protocol.Line;
import belay.core.protocol.Live;
import belay.core.protocol.Vitals;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Sends the tails and vitals of running jobs to those who watch, when they change. */
final class Progress implements AutoCloseable {
  private static final int TAIL_LINES = 12;
  private static final Duration BETWEEN_SENDS = Duration.ofMillis(100);

  /** A census and the ports cost milliseconds, so they are taken less often as a job sits still. */
  private static final long BUSY_PACE = Duration.ofSeconds(1).toNanos();

  private static final long STILL_PACE = Duration.ofSeconds(30).toNanos();

  /** What was last sent of a job. The first census is soon, but spares the briefest commands. */
  private static final class Sent {
    long size = -1;
    Vitals vitals = Vitals.NONE;
    long pace = BUSY_PACE;
    long counted = System.nanoTime() - BUSY_PACE * 4 / 5;
  }

  private final JobRegistry registry;
  private final Map<Job, Sent> sent = new HashMap<>();
  private final AtomicBoolean stale = new AtomicBoolean();
  private final BlockingQueue<Boolean> nudges = new ArrayBlockingQueue<>(1);
  private final Thread thread =
      Thread.ofPlatform().daemon().name("belay-progress").unstarted(this::run);

  Progress(JobRegistry registry) {
    this.registry = registry;
  }

  /** Has everything sent again. Nothing runs here before the first call. */
  synchronized void refresh() {
    stale.set(true);
    nudge();
    if (thread.getState() == Thread.State.NEW) {
      thread.start();
    }
  }

  /** A job has started or printed. */
  void nudge() {
    var _ = nudges.offer(true);
  }

  /** Needs the lock. */
  void sendLast(Job job) {
    if (isWatched(job)) {
      send(job, LogLines.tail(job.log, TAIL_LINES), Vitals.NONE);
    }
  }

  private void run() {
    try {
      while (true) {
        List<Job> watched = registry.running().stream().filter(this::isWatched).toList();
        sent.keySet().retainAll(stale.getAndSet(false) ? List.of() : watched);
        watched.forEach(job -> update(job, sent.computeIfAbsent(job, _ -> new Sent())));
        Thread.sleep(BETWEEN_SENDS);
        long now = System.nanoTime();
        var _ =
            nudges.poll(
                sent.values().stream()
                    .mapToLong(last -> last.counted + last.pace - now)
                    .min()
                    .orElse(Long.MAX_VALUE),
                TimeUnit.NANOSECONDS);
      }
    } catch (InterruptedException _) {
      // Closed.
    }
  }

  private void update(Job job, Sent last) {
    long size = job.log.size();
    boolean changed = size != last.size;
    if (changed) {
      last.size = size;
      last.pace = BUSY_PACE;
    }
    if (System.nanoTime() - last.counted >= last.pace) {
      var vitals = new Vitals(job.work.members(), job.work.ports());
      changed |= !vitals.equals(last.vitals);
      last.vitals = vitals;
      last.pace = changed ? BUSY_PACE : Math.min(2 * last.pace, STILL_PACE);
      last.counted = System.nanoTime();
    }
    if (changed) {
      List<Line> tail = LogLines.tail(job.log, TAIL_LINES);
      synchronized (registry) {
        if (job.owner().isRunning()) {
          send(job, tail, last.vitals);
        }
      }
    }
  }

  private boolean isWatched(Job job) {
    synchronized (registry) {
      return job.handles.stream().anyMatch(handle -> handle.table().owner().isWatched());
    }
  }

  private static void send(Job job, List<Line> tail, Vitals vitals) {
    job.handles.forEach(
        handle -> handle.table().owner().emit(new Live.JobProgress(handle.id(), tail, vitals)));
  }

  @Override
  public void close() {
    thread.interrupt();
  }
}
