package belay.core.job;

import belay.core.model.Cancellation;
import belay.core.model.Patience;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One call's wait on a job. Whatever ends it changes nothing about the job. */
public final class Wait {
  /** Why a wait ended. */
  public enum Release {
    ENDED,
    EXPIRED,
    MATCHED,
    BACKGROUNDED,
    CANCELLED
  }

  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(25);

  private final CompletableFuture<Release> release = new CompletableFuture<>();

  Wait() {}

  /** The first reason counts. */
  void release(Release why) {
    release.complete(why);
  }

  /** Blocks until it is released, the time is up or the condition holds. */
  public Release await(
      Duration patience, @Nullable BooleanSupplier until, Cancellation cancellation) {
    try (var _ = cancellation.onCancel(() -> release(Release.CANCELLED))) {
      var _ = release.completeOnTimeout(Release.EXPIRED, patience.toNanos(), TimeUnit.NANOSECONDS);
      while (until != null && !release.isDone()) {
        if (until.getAsBoolean()) {
          release(Release.MATCHED);
        }
        Patience.isDoneWithin(BETWEEN_LOOKS, release);
      }
      return release.join();
    }
  }
}
