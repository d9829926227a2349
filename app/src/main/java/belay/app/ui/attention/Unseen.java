package belay.app.ui.attention;

import belay.app.ui.state.Watched;
import belay.app.ui.state.desk.Desk;
import belay.app.ui.state.fold.Job;
import belay.core.protocol.Stored;
import java.util.Optional;

/** The conversations with news that the user has yet to look at. */
public final class Unseen extends Watched {
  private final Desk desk;
  private final Herald herald;
  private final Runnable reveal;
  private boolean onShow;

  /** The last argument puts this desk on show. */
  public Unseen(Desk desk, Herald herald, Runnable reveal) {
    this.reveal = reveal;
    this.desk = desk;
    this.herald = herald;
    desk.client().onNews(this::hear);
    desk.watch(this::see);
    herald.watch(this::see);
  }

  /** The window shows one desk at a time. */
  public void setOnShow(boolean now) {
    onShow = now;
    see();
  }

  public boolean contains(String id) {
    return desk.memory().get().unseen().contains(id);
  }

  private void hear(String id, Stored event) {
    News.of(event, job -> command(id, job))
        .ifPresent(
            news -> {
              if (!isInSight(id)) {
                mark(id, true);
              }
              herald.tell(
                  id,
                  desk.summaries().title(id),
                  news,
                  () -> {
                    desk.open(id);
                    reveal.run();
                  });
            });
  }

  private Optional<String> command(String id, String job) {
    return desk.chats()
        .find(id)
        .flatMap(chat -> chat.conversation().jobs().find(job))
        .filter(it -> !it.isDaemon())
        .map(Job::command);
  }

  private void see() {
    if (isInSight(desk.current().id())) {
      mark(desk.current().id(), false);
    }
  }

  private void mark(String id, boolean unseen) {
    if (unseen != contains(id)) {
      desk.memory().change(it -> it.withUnseen(id, unseen));
      changed();
    }
  }

  private boolean isInSight(String id) {
    return onShow && herald.isInFront() && desk.current().id().equals(id);
  }
}
