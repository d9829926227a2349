package belay.app.ui.state;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.util.Subscription;

/** A view model that says when it has changed, so that its view can draw it anew. */
public abstract class Watched {
  private final List<Runnable> watchers = new CopyOnWriteArrayList<>();

  /** Runs the watcher now, and after every change. */
  public final Subscription watch(Runnable watcher) {
    Subscription subscription = onChange(watcher);
    watcher.run();
    return subscription;
  }

  public final Subscription onChange(Runnable watcher) {
    watchers.add(watcher);
    return () -> watchers.remove(watcher);
  }

  protected final void changed() {
    for (Runnable watcher : watchers) {
      // One that an earlier watcher has just unsubscribed would subscribe to things anew, for good.
      if (watchers.contains(watcher)) {
        watcher.run();
      }
    }
  }
}
