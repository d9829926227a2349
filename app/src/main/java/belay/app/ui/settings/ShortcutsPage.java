package belay.app.ui.settings;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Command;
import belay.app.ui.look.Controls;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Every command that has a key, and the keys that belong to one part of the window. */
final class ShortcutsPage extends Page {
  ShortcutsPage(Levers levers) {
    super("Shortcuts");
    setFocusTraversable(true);
    List<Command> commands = levers.commands().all();
    for (Command.Group group : Command.Group.values()) {
      list(
          group.title(),
          commands.stream()
              .filter(it -> it.group() == group)
              .flatMap(
                  it ->
                      Stream.ofNullable(it.shortcut())
                          .map(key -> line(it.name(), key.keys().getDisplayText())))
              .toArray(Node[]::new));
    }
    list(
        "In the composer",
        line("Send", "Enter"),
        line("Break the line", "Shift+Enter"),
        line("Scroll the transcript", "Page Up", "Page Down"));
    list(
        "In the list of conversations",
        line("Open", "Enter"),
        line("Rename", "F2"),
        line("Delete", "Delete"));
    list(
        "Anywhere",
        line("Next or previous control", "Tab", "Shift+Tab"),
        line("Press it", "Space"));
  }

  private void list(String title, Node... lines) {
    if (lines.length > 0) {
      VBox list = styled(new VBox(label(title, "section")), "offer", "rules");
      list.getChildren().addAll(lines);
      add(list);
    }
  }

  private static Node line(String name, String... keys) {
    HBox line = Controls.row(Controls.flowing(Controls.wrapped(name)));
    Stream.of(keys).forEach(key -> line.getChildren().add(Controls.rigid(label(key, "keys"))));
    return styled(line, "shortcut");
  }
}
