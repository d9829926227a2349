package belay.app.ui.state.desk;

import belay.app.settings.Provider;
import belay.app.settings.Settings;
import belay.app.ui.state.Kept;
import belay.app.ui.state.Watched;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Memory;
import belay.app.ui.state.chat.Memory.Pick;
import belay.core.model.Endpoint;
import belay.core.protocol.Request;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The models that are set up, and which of them each conversation has. The demo has none. */
public final class Models extends Watched {

  private final Desk desk;
  private final Kept<Memory> memory;
  private String standby = "";
  private Settings settings = Settings.DEFAULT;
  private Consumer<Provider> chooser = _ -> {};
  private BiConsumer<Provider, Consumer<Endpoint>> reach = (_, _) -> {};

  Models(Desk desk, Kept<Memory> memory) {
    this.desk = desk;
    this.memory = memory;
  }

  /**
   * If the settings have another model in use than before, the conversation on show follows them.
   *
   * @param choose makes a model the one for new conversations
   * @param endpoints finds the way to a model, with its key
   */
  public void stock(
      Settings latest,
      Consumer<Provider> choose,
      BiConsumer<Provider, Consumer<Endpoint>> endpoints) {
    Optional<Pick> before = usual().map(Pick::of);
    settings = latest;
    chooser = choose;
    reach = endpoints;
    if (before.isPresent() && !before.equals(usual().map(Pick::of))) {
      usual().ifPresent(provider -> remember(desk.current(), provider));
    }
    desk.chats().all().forEach(this::equip);
    changed();
  }

  /** Gives the engine a model for the conversations that have none of their own. */
  public void use(Endpoint endpoint) {
    standby = endpoint.model();
    desk.client().ask(new Request.UseModel(endpoint), _ -> {}, desk::report);
    changed();
  }

  public String name(Chat chat) {
    return inUse(chat).map(Provider::model).orElse(standby);
  }

  /** In an order that choosing one does not change. */
  public List<Provider> all() {
    return settings.providers().stream()
        .sorted(Comparator.comparing(Provider::baseUrl).thenComparing(Provider::model))
        .toList();
  }

  private Optional<Provider> usual() {
    return Optional.ofNullable(settings.provider());
  }

  /** Its own for as long as that is set up. */
  public Optional<Provider> inUse(Chat chat) {
    return Optional.ofNullable(memory.get().models().get(chat.id()))
        .flatMap(
            pick ->
                all().stream()
                    .filter(provider -> provider.name().equals(pick.name()))
                    .map(provider -> provider.withEffort(pick.effort()))
                    .findAny())
        .or(this::usual);
  }

  /** For this conversation, and for new ones. */
  public void choose(Chat chat, Provider provider) {
    remember(chat, provider);
    chooser.accept(provider);
  }

  /** Gives a conversation its model, so that a choice in another leaves it alone. */
  void equip(Chat chat) {
    inUse(chat)
        .filter(_ -> !chat.isNew())
        .ifPresent(
            provider -> {
              remember(chat, provider);
              reach.accept(
                  provider,
                  endpoint ->
                      desk.client()
                          .ask(new Request.UseModel(endpoint, chat.id()), _ -> {}, chat::report));
            });
  }

  private void remember(Chat chat, Provider provider) {
    if (!chat.isNew()) {
      memory.change(it -> it.withModel(chat.id(), Pick.of(provider)));
    }
  }
}
