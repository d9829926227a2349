package belay.app.ui.menu;

import belay.app.ui.look.Command;
import belay.app.ui.look.Commands;
import belay.app.ui.look.MenuItems;
import belay.app.ui.look.Shortcut;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Makes menus of the commands. */
final class Menus {
  private Menus() {}

  static List<Menu> of(Commands commands, Scene scene) {
    return Stream.of(Command.Group.values())
        .map(group -> menu(group, commands, scene))
        .filter(menu -> !menu.getItems().isEmpty())
        .toList();
  }

  private static Menu menu(Command.Group group, Commands commands, Scene scene) {
    Menu menu = new Menu(group.title());
    if (group == Command.Group.EDIT) {
      menu.getItems()
          .addAll(
              edit("Undo", KeyCode.Z, false, scene),
              edit(
                  "Redo", Shortcut.ON_WINDOWS ? KeyCode.Y : KeyCode.Z, !Shortcut.ON_WINDOWS, scene),
              new SeparatorMenuItem(),
              edit("Cut", KeyCode.X, false, scene),
              edit("Copy", KeyCode.C, false, scene),
              edit("Paste", KeyCode.V, false, scene),
              edit("Select all", KeyCode.A, false, scene));
    }
    Map<MenuItem, Command> items = new HashMap<>();

    commands.all().stream()
        .filter(it -> it.group() == group)
        .forEach(
            command -> {
              MenuItem item = item(command.name(), command.shortcut(), command::run);
              items.put(item, command);
              menu.getItems().add(item);
            });
    menu.setOnShowing(
        _ -> items.forEach((item, command) -> item.setDisable(!command.appliesNow())));
    return menu;
  }

  /**
   * Presses the keys for the user, so it works in whatever has the focus. They go no further than
   * that, or a menu bar would take them for its own, and press them again.
   */
  private static MenuItem edit(String name, KeyCode code, boolean shift, Scene scene) {
    var keys =
        new KeyEvent(
            KeyEvent.KEY_PRESSED, "", "", code, shift, !Shortcut.ON_MAC, false, Shortcut.ON_MAC);
    return item(
        name,
        shift ? Shortcut.modShift(code) : Shortcut.mod(code),

        // A menu that is still open would take the keys.
        () ->
            Platform.runLater(
                () -> Optional.ofNullable(scene.getFocusOwner()).ifPresent(it -> press(it, keys))));
  }

  private static void press(Node target, KeyEvent keys) {
    Node root = target.getScene().getRoot();
    EventHandler<KeyEvent> stop = KeyEvent::consume;
    root.addEventHandler(KeyEvent.KEY_PRESSED, stop);
    target.fireEvent(keys);
    root.removeEventHandler(KeyEvent.KEY_PRESSED, stop);
  }

  static MenuItem item(String name, @Nullable Shortcut shortcut, Runnable action) {
    MenuItem item = MenuItems.of(name, action);
    item.setAccelerator(shortcut == null ? null : shortcut.keys());
    return item;
  }
}
