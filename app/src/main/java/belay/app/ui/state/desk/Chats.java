package belay.app.ui.state.desk;

import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.client.Client;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Predicate;

/** The conversations that a window holds in memory, in the order in which they were last shown. */
final class Chats {
  /** So many open at once when the user comes back to them. */
  private static final int KEPT = 8;

  private final Client client;
  private final SequencedMap<String, Chat> all = new LinkedHashMap<>();

  Chats(Client client) {
    this.client = client;
  }

  Optional<Chat> find(String id) {
    return Optional.ofNullable(all.get(id));
  }

  List<Chat> all() {
    return List.copyOf(all.values());
  }

  void add(Chat chat) {
    all.putFirst(chat.id(), chat);
  }

  void noteShown(Chat chat) {
    if (all.containsKey(chat.id())) {
      add(chat);
    }
  }

  /** Lets go of the earlier ones that have nothing under way and are otherwise dispensable. */
  void thin(Predicate<Chat> dispensable) {
    all().stream()
        .skip(KEPT)
        .filter(chat -> !chat.conversation().isWorking())
        .filter(chat -> chat.conversation().jobs().running().isEmpty())
        .filter(chat -> chat.terminals().isEmpty())
        .filter(dispensable)
        .forEach(chat -> remove(chat.id()));
  }

  void remove(String id) {
    all.remove(id);
    client.unfollow(id);
  }
}
