package belay.app.ui;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.glass.ui.Timer;
import com.sun.javafx.tk.Toolkit;
import java.lang.reflect.Field;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.jspecify.annotations.Nullable;

/**
 * Times JavaFX's frames, and stops when JavaFX says that none is due. Its own timer for Linux
 * ignores that, and wakes an idle window sixty times a second.
 */
final class Metronome extends Timer {
  private static final long STARTED = 1;

  private final ScheduledThreadPoolExecutor clock =
      new ScheduledThreadPoolExecutor(
          1, Thread.ofPlatform().daemon().name("belay-frames").factory());
  private final Runnable beat;
  private int period;
  private @Nullable Future<?> beating;

  Metronome(Runnable beat) {
    super(beat);
    this.beat = beat;
  }

  /** From the toolkit's first task, after which it starts its timer. No API sets that timer. */
  static void install() {
    Toolkit toolkit = Toolkit.getToolkit();
    try {
      Runnable beat = (Runnable) field(toolkit, "timerRunnable").get(toolkit);
      field(toolkit, "pulseTimer").set(toolkit, new Metronome(beat));
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError("JavaFX has changed", failure);
    }
  }

  private static Field field(Toolkit toolkit, String name) throws NoSuchFieldException {
    Field field = toolkit.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  @Override
  protected long _start(Runnable unused) {
    throw new UnsupportedOperationException("It cannot follow a screen's refresh");
  }

  @Override
  protected long _start(Runnable unused, int period) {
    this.period = period;
    _resume(STARTED);
    return STARTED;
  }

  @Override
  protected void _resume(long unused) {
    if (beating == null) {
      beating = clock.scheduleAtFixedRate(beat, 0, period, MILLISECONDS);
    }
  }

  @Override
  protected void _pause(long unused) {
    if (beating != null) {
      beating.cancel(false);
      beating = null;
    }
  }

  @Override
  protected void _stop(long timer) {
    _pause(timer);
  }
}
