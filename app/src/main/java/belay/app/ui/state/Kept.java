package belay.app.ui.state;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import belay.core.protocol.Refusal;
import belay.core.storage.JsonFile;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A value that outlives the window. It is written soon after it changes, on another thread. */
public final class Kept<T> extends Watched {
  private static final Executor SOON =
      CompletableFuture.delayedExecutor(300, MILLISECONDS, Thread::startVirtualThread);

  private final Consumer<T> writer;
  private final AtomicBoolean unwritten = new AtomicBoolean();
  private volatile T value;

  public Kept(T value, Consumer<T> writer) {
    this.value = value;
    this.writer = writer;
  }

  /**
   * A file that cannot be read is left alone. Its faults go to the listener, on any thread, and an
   * empty text when writing works again.
   */
  public static <T> Kept<T> in(JsonFile<T> file, Consumer<String> faults) {
    T value = file.defaults();
    try {
      value = file.read();
    } catch (Refusal refusal) {
      faults.accept(Objects.requireNonNull(refusal.getMessage()));
    }
    AtomicBoolean failing = new AtomicBoolean();
    return new Kept<>(
        value,
        latest -> {
          try {
            file.update(_ -> latest);
            if (failing.getAndSet(false)) {
              faults.accept("");
            }
          } catch (Refusal refusal) {
            failing.set(true);
            faults.accept(Objects.requireNonNull(refusal.getMessage()));
          }
        });
  }

  /** As above, for a file that only the window knows. */
  public static <T> Kept<T> in(Path file, Class<T> type, T blank, Consumer<String> faults) {
    return in(new JsonFile<>(file, 1, type, blank), faults);
  }

  public T get() {
    return value;
  }

  /** Only the window's thread changes the value. */
  public void change(UnaryOperator<T> change) {
    T changed = change.apply(value);
    if (!changed.equals(value)) {
      value = changed;
      if (!unwritten.getAndSet(true)) {
        SOON.execute(this::write);
      }
      changed();
    }
  }

  /** Blocks until the latest value is written. */
  public synchronized void write() {
    if (unwritten.getAndSet(false)) {
      writer.accept(value);
    }
  }
}
