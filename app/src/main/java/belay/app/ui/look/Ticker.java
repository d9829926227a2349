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
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private boolean ticking;

  public static void after(Duration delay, Runnable action) {
    CompletableFuture.delayedExecutor(delay.toMillis() + 1, MILLISECONDS, Platform::runLater)
        .execute(action);
  }

  /** Calls back whenever a running job's age reads differently, and when its blink is over. */
  public Subscription follow(Job job, Runnable listener) {
    if (!job.isRunning()) {
      return Subscription.EMPTY;
    }
    if (!job.outlastedBlink(Instant.now())) {
      after(Job.BLINK.minus(job.age(Instant.now())), listener);
    }
    listeners.add(listener);
    wind();
    return () -> listeners.remove(listener);
  }

  private void wind() {
    if (!ticking && !listeners.isEmpty()) {
      ticking = true;
      after(Duration.ofMillis(1000 - System.currentTimeMillis() % 1000), this::tick);
    }
  }

  private void tick() {
    ticking = false;
    listeners.forEach(Runnable::run);
    wind();
  }
}
