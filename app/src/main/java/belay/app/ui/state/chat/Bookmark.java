package belay.app.ui.state.chat;

import belay.app.ui.state.Kept;
import belay.app.ui.state.Watched;
import belay.app.ui.state.fold.Place;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the user is in a conversation's transcript, or is bound for. */
public final class Bookmark extends Watched {
  private final Chat chat;
  private final Kept<Memory> memory;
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
    return sought == null && place().isEmpty();
  }

  public void seek(Sought match) {
    sought = match;
    changed();
  }

  /** What the user has come to see. It is given out once. */
  public Optional<Sought> takeSought() {
    if (chat.isPartial()) {
      return Optional.empty();
    }
    Optional<Sought> taken = Optional.ofNullable(sought);
    sought = null;
    return taken;
  }
}
