package belay.app.ui.composer;

import belay.app.settings.Provider;
import belay.app.ui.look.Controls;
import belay.app.ui.look.MenuItems;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import belay.core.model.Tuning.Effort;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;

/** Changes a conversation's model and its effort, from the next step on. */
final class ModelMenu extends MenuButton {
  private final Desk desk;
  private final Chat chat;
  private final Runnable settings;
  private final Runnable chosen;

  ModelMenu(Desk desk, Chat chat, Runnable settings, Runnable chosen) {
    this.desk = desk;
    this.chat = chat;
    this.settings = settings;
    this.chosen = chosen;
    getStyleClass().addAll("quiet", "model");
    Controls.openUpward(this);
    setMnemonicParsing(false);
    setMinWidth(0);

    Controls.whileShown(this, () -> desk.models().watch(this::fill));
  }

  private void name() {
    Optional<Effort> effort = desk.models().inUse(chat).map(Provider::effort);
    setText(desk.models().name(chat) + effort.map(it -> " · " + word(it)).orElse(""));
    setAccessibleText("Model: " + getText());
  }

  private void fill() {
    name();
    getItems().clear();
    for (Provider provider : desk.models().all()) {
      offer(provider.model() + " · " + provider.name().server(), provider);
    }
    desk.models().inUse(chat).ifPresent(this::offerEfforts);
    getItems().add(MenuItems.of("Set up a model…", settings));
  }

  private void offerEfforts(Provider inUse) {
    getItems().add(new SeparatorMenuItem());
    offer("Reasoning effort: default", inUse.withEffort(null));
    for (Effort effort : Effort.values()) {
      offer("Reasoning effort: " + word(effort), inUse.withEffort(effort));
    }
    getItems().add(new SeparatorMenuItem());
  }

  private void offer(String text, Provider provider) {
    boolean inUse = desk.models().inUse(chat).equals(Optional.of(provider));
    Runnable choose =
        () -> {
          desk.models().choose(chat, provider);
          chosen.run();
        };
    getItems().add(MenuItems.marked(text, inUse, choose));
  }

  private static String word(Effort effort) {
    return effort.name().toLowerCase(Locale.ROOT);
  }
}
