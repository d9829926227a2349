package belay.app.ui.menu;

import belay.app.ui.look.Command;
import belay.app.ui.look.Commands;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;

/** The menu bar at the top of the screen on macOS. The system adds the menu with Belay's name. */
public final class SystemMenus extends MenuBar {
  private final Stage stage;
  private final Commands commands;
  private final Runnable close;
  private boolean due;

  public SystemMenus(Stage stage, Commands commands, Runnable close) {
    this.stage = stage;
    this.commands = commands;
    this.close = close;
    setUseSystemMenuBar(true);
    setManaged(false);
    Controls.whileShown(this, () -> commands.watch(this::fillSoon));
  }

  /** Going to another conversation changes many commands, one part of the window at a time. */
  private void fillSoon() {
    if (!due) {
      due = true;
      Platform.runLater(this::fill);
    }
  }

  private void fill() {
    due = false;
    List<Menu> menus = new ArrayList<>(Menus.of(commands, stage.getScene()));
    int help = menus.getLast().getText().equals(Command.Group.HELP.title()) ? 1 : 0;
    menus.add(
        menus.size() - help,
        new Menu(
            "Window",
            null,
            Menus.item("Minimise", Shortcut.mod(KeyCode.M), () -> stage.setIconified(true)),
            Menus.item("Zoom", null, () -> stage.setMaximized(!stage.isMaximized())),
            Menus.item("Close", Shortcut.mod(KeyCode.W), close)));
    getMenus().setAll(menus);
  }
}
