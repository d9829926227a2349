package belay.app.ui.state.desk;

import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.client.Client;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/** The conversations that a window holds in memory, in the order in which they were last shown. */
final class Chats {
  /** So many open at once when the user comes back to them. */
  private static final int KEPT = 8;

  /** A job's end may yet wake a conversation that seems at rest. */
  private static final Duration SETTLING = Duration.ofSeconds(2);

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

  /** Lets go of the earlier ones that have nothing under way, and have had time to settle. */
  void thin(Summaries summaries) {
    Instant since = Instant.now().minus(SETTLING);
    all().stream()
        .skip(KEPT)
        .filter(chat -> !chat.conversation().isWorking())
        .filter(chat -> chat.conversation().jobs().running().isEmpty())
        .filter(chat -> chat.terminals().isEmpty())
        .filter(
            chat -> summaries.find(chat.id()).filter(it -> it.updated().isAfter(since)).isEmpty())
        .forEach(chat -> remove(chat.id()));
  }

  void remove(String id) {
    all.remove(id);
    client.unfollow(id);
  }
}
