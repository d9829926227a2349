package belay.app.ui.settings;

import belay.app.settings.Preferences;
import belay.app.settings.Settings;
import belay.app.ui.look.Commands;
import belay.app.ui.setup.Keeper;
import belay.app.ui.setup.SetupScreen;
import belay.app.ui.state.Kept;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.desk.Desk;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * What a page of the settings can read and change.
 *
 * @param back leaves the settings
 */
public record Levers(
    Keeper keeper,
    SetupScreen.Exits exits,
    Kept<Preferences> preferences,
    Commands commands,
    Desk desk,
    Runnable back) {
  /** Refused if the file is broken. */
  Settings settings() {
    return keeper.home.settings().read();
  }

  /** Saves the change, and puts it in force. */
  void change(UnaryOperator<Settings> change, Consumer<String> refused) {
    keeper.run(() -> keeper.home.settings().update(change), exits::adjust, refused);
  }

  Client client() {
    return exits.client();
  }
}
