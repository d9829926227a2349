package belay.core.model;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A timed wait that no interrupt cuts short, and that changes nothing about what it waits for. */
public final class Patience {
  private Patience() {}

  /** Blocks until the work has ended, well or not, or the time is up. */
  public static boolean isDoneWithin(Duration time, CompletableFuture<?> work) {
    return work.handle((_, _) -> true)
        .completeOnTimeout(false, time.toNanos(), TimeUnit.NANOSECONDS)
        .join();
  }
}
