package belay.app.ui;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;

/** Holds the window back until it has what it will go on showing, so that nothing flashes. */
final class Entrance extends AnimationTimer {
  /** The keychain may be waiting for a password. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final long deadline = System.nanoTime() + PATIENCE.toNanos();
  private final BooleanSupplier ready;
  private final Runnable show;

  private Entrance(BooleanSupplier ready, Runnable show) {
    this.ready = ready;
    this.show = show;
  }

  static void when(BooleanSupplier ready, Runnable show) {
    if (ready.getAsBoolean()) {
      show.run();
    } else {
      new Entrance(ready, show).start();
    }
  }

  @Override
  public void handle(long now) {
    if (ready.getAsBoolean() || System.nanoTime() - deadline > 0) {
      stop();
      show.run();
    }
  }
}
