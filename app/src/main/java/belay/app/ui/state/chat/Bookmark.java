package belay.app.ui.state.chat;

import belay.app.ui.state.Kept;
import belay.app.ui.state.Watched;
import belay.app.ui.state.fold.Place;
import belay.core.protocol.SubagentId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the user is in a conversation's transcript, or is bound for. */
public final class Bookmark extends Watched {
  private final Chat chat;
  private final Kept<Memory> memory;
  private boolean read;

  /** Waits until the whole log is read. */
  private @Nullable Runnable journey;

  private @Nullable Sought sought;

  Bookmark(Chat chat, Kept<Memory> memory) {
    this.chat = chat;
    this.memory = memory;
  }

  /** Empty if the user is at the end. */
  public Optional<Place> place() {
    return Optional.ofNullable(memory.get().places().get(chat.id()))
        .filter(_ -> !chat.isSubagent());
  }

  public void setPlace(@Nullable Place place) {
    if (!chat.isSubagent()) {
      memory.change(it -> it.withPlace(chat.id(), place));
    }
  }

  boolean isAtEnd() {
    return journey == null && place().isEmpty();
  }

  /** Goes to a match in the transcript with this id, which may be a subagent's. */
  public void seek(String transcript, Sought match) {
    journey =
        () ->
            SubagentId.parse(transcript)
                .flatMap(id -> chat.conversation().jobs().find(id.job()))
                .ifPresentOrElse(
                    job -> chat.visits().open(job).chat().bookmark().seek(chat.id(), match),
                    () -> arriveAt(match));
    setOut();
  }

  void logIsRead() {
    read = true;
    setOut();
  }

  private void setOut() {
    if (read && journey != null) {
      journey.run();
      journey = null;
    }
  }

  private void arriveAt(Sought match) {
    chat.visits().close();
    sought = match;
    changed();
  }

  /** What the user has come to see. It is given out once. */
  public Optional<Sought> takeSought() {
    Optional<Sought> taken = Optional.ofNullable(sought);
    sought = null;
    return taken;
  }
}
