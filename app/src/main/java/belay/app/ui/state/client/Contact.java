package belay.app.ui.state.client;

import belay.app.remote.Dial;
import belay.app.ui.state.Watched;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Whether the engine can be reached. One in this process always can. */
public final class Contact extends Watched {
  private final AtomicInteger breaks = new AtomicInteger();
  private volatile Optional<Dial.Failed> fault = Optional.empty();

  public boolean isLost() {
    return fault.isPresent();
  }

  /** Why the last attempt to reach it failed. */
  public Optional<Dial.Failed> fault() {
    return fault;
  }

  /** Grows with each break, at once and on any thread. */
  public int breaks() {
    return breaks.get();
  }

  void noteBreak() {
    breaks.incrementAndGet();
  }

  void set(Optional<Dial.Failed> latest) {
    fault = latest;
    changed();
  }
}
