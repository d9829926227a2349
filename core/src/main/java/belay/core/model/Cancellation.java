package belay.core.model;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Tells blocking work to give up. Unlike an interrupt it reaches only those who ask, so it cannot
 * close a log's file or cut a stop short.
 */
public final class Cancellation {
  private final Set<Runnable> actions = new HashSet<>();
  private boolean cancelled;

  public void cancel() {
    List<Runnable> due;
    synchronized (this) {
      cancelled = true;
      due = List.copyOf(actions);
      actions.clear();
    }
    due.forEach(Runnable::run);
  }

  public void cancelAfter(Duration delay) {
    CompletableFuture.delayedExecutor(delay.toNanos(), TimeUnit.NANOSECONDS).execute(this::cancel);
  }

  public synchronized boolean isCancelled() {
    return cancelled;
  }

  /** Runs the action, which must not block, on cancellation; at once if that has happened. */
  public Registration onCancel(Runnable action) {
    synchronized (this) {
      if (!cancelled) {
        actions.add(action);
        return () -> forget(action);
      }
    }
    action.run();
    return () -> {};
  }

  private synchronized void forget(Runnable action) {
    actions.remove(action);
  }

  /** Closing it withdraws the action. */
  public interface Registration extends AutoCloseable {
    @Override
    void close();
  }
}
