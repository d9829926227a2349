package belay.app.ui.state.desk;

import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.fold.Conversation;
import belay.core.protocol.Reading;
import belay.core.protocol.Update;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The conversations whose logs are being read. */
final class Loader {
  private final Client client;
  private final Map<String, Chat> loading = new HashMap<>();

  Loader(Client client) {
    this.client = client;
  }

  Optional<Chat> find(String id) {
    return Optional.ofNullable(loading.get(id));
  }

  /** The first callback gets the end of the log, if that comes before the whole. */
  void load(Chat chat, Consumer<List<Update>> ending, Runnable ready, Consumer<String> refused) {
    String id = chat.id();
    Conversation fold = chat.conversation();
    Runnable whole = () -> read(id, fold, ready, refused);
    // Over a network, the end of the log would wait behind all the rest.
    Runnable afterEnding = client.isRemote() ? whole : () -> {};
    loading.put(id, chat);
    client.ask(
        new Reading.Glimpse(id),
        end -> {
          if (loading.containsKey(id)) {
            ending.accept(end.updates());
          }
          afterEnding.run();
        },
        _ -> afterEnding.run());
    if (!client.isRemote()) {
      whole.run();
    }
  }

  private void read(String id, Conversation fold, Runnable ready, Consumer<String> refused) {
    client.load(
        id,
        fold,
        () -> {
          loading.remove(id);
          ready.run();
        },
        reason -> {
          loading.remove(id);
          refused.accept(reason);
        });
  }
}
