package belay.app.ui.attention;

import belay.app.ui.state.Desk;
import belay.app.ui.state.Job;
import belay.app.ui.state.Watched;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import java.util.HashSet;
import java.util.Set;

/** The conversations with news that the user has yet to look at. */
public final class Unseen extends Watched {
  private final Set<String> ids = new HashSet<>();
  private final Desk desk;
  private final Herald herald;

  public Unseen(Desk desk, Herald herald) {
    this.desk = desk;
    this.herald = herald;
    desk.client().onNews(this::hear);
    desk.watch(this::see);
    herald.watch(this::see);
  }

  public boolean contains(String id) {
    return ids.contains(id);
  }

  private void hear(String id, Stored event) {
    News.of(event, job -> desk.job(id, job).filter(it -> !it.isDaemon()).map(Job::command))
        .ifPresent(
            news -> {
              if (!isInSight(id) && ids.add(id)) {
                changed();
              }
              herald.tell(
                  id,
                  Desk.title(desk.summary(id).map(Summary::title).orElse("")),
                  news,
                  () -> desk.open(id));
            });
  }

  private void see() {
    if (herald.isInFront() && ids.remove(desk.current().id())) {
      changed();
    }
  }

  private boolean isInSight(String id) {
    return herald.isInFront() && desk.current().id().equals(id);
  }
}
