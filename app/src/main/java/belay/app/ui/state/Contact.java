package belay.app.ui.state;

import belay.app.remote.Dial;
import java.util.Optional;

/** Whether the engine can be reached. One in this process always can. */
public final class Contact extends Watched {
  private Optional<Dial.Failed> fault = Optional.empty();

  public boolean isLost() {
    return fault.isPresent();
  }

  /** Why the last attempt to reach it failed. */
  public Optional<Dial.Failed> fault() {
    return fault;
  }

  void set(Optional<Dial.Failed> latest) {
    fault = latest;
    changed();
  }
}
