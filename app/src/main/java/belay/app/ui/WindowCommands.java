package belay.app.ui;

import static belay.app.ui.look.Command.Group.FILE;
import static belay.app.ui.look.Command.Group.VIEW;

import belay.app.settings.Preferences;
import belay.app.ui.fault.Layers;
import belay.app.ui.look.Commands;
import belay.app.ui.look.Shortcut;
import belay.app.ui.menu.SystemMenus;
import belay.app.ui.state.Kept;
import javafx.stage.Stage;

/** The commands of the window itself, which work on every screen. */
final class WindowCommands {
  private WindowCommands() {}

  static void install(
      Commands commands, Stage stage, Layers layers, Kept<Preferences> preferences, Runnable quit) {
    commands.bind(layers.scene);
    commands.offer(
        layers.strip,
        FILE.command("Quit", quit).key(Shortcut.QUIT).slash("quit"),
        VIEW.command("Larger text", () -> preferences.change(Preferences::larger))
            .key(Shortcut.LARGER),
        VIEW.command("Smaller text", () -> preferences.change(Preferences::smaller))
            .key(Shortcut.SMALLER),
        VIEW.command(
                "Usual text size",
                () -> preferences.change(it -> it.withTextSize(Preferences.DEFAULT.textSize())))
            .key(Shortcut.USUAL_SIZE));
    if (Shortcut.ON_MAC) {
      layers.strip.getChildren().add(new SystemMenus(stage, commands, quit));
    }
  }
}
