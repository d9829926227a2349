package belay.app.ui.look;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import belay.app.ui.state.fold.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import javafx.util.Subscription;

/** Time for the views. An animation would wake the window sixty times a second; this, once. */
public final class Ticker {
  private static final Duration YOUNG = Duration.ofSeconds(10);
  private static final int SLOW = 10;

  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private boolean ticking;
  private long ticks;

  public static void after(Duration delay, Runnable action) {
    CompletableFuture.delayedExecutor(delay.toMillis() + 1, MILLISECONDS, Platform::runLater)
        .execute(action);
  }

  /**
   * Calls back when a running job's blink is over, and as it ages: each second while it is young or
   * the agent waits for it, and else every ten, since a frame a second is too much for a window at
   * rest.
   */
  public Subscription follow(Job job, Runnable listener) {
    if (!job.isRunning()) {
      return Subscription.EMPTY;
    }
    if (!job.outlastedBlink(Instant.now())) {
      after(Job.BLINK.minus(job.age(Instant.now())), listener);
    }
    Runnable paced =
        () -> {
          if (ticks % SLOW == 0 || job.isAwaited() || job.age(Instant.now()).compareTo(YOUNG) < 0) {
            listener.run();
          }
        };
    listeners.add(paced);
    wind();
    return () -> listeners.remove(paced);
  }

  private void wind() {
    if (!ticking && !listeners.isEmpty()) {
      ticking = true;
      after(Duration.ofMillis(1000 - System.currentTimeMillis() % 1000), this::tick);
    }
  }

  private void tick() {
    ticking = false;
    ticks++;
    listeners.forEach(Runnable::run);
    wind();
  }
}
