package belay.app.ui.look;

import belay.app.ui.state.Watched;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;

/**
 * The one list of the window's commands. A part of the window adds its own with one line:
 *
 * {@snippet :
 * actions.commands().offer(this, VIEW.command("Show the plan", this::show).slash("plan"));
 * }
 */
public final class Commands extends Watched {
  private final List<Command> all = new ArrayList<>();

  /** Lists them for as long as their owner is in the window. */
  public void offer(Node owner, Command... commands) {
    List<Command> offered =
        Stream.of(commands).map(it -> it.when(() -> !owner.isDisabled())).toList();
    Controls.whileShown(
        owner,
        () -> {
          all.addAll(0, offered);
          changed();
          return () -> {
            all.removeAll(offered);
            changed();
          };
        });
  }

  /** Menu by menu, and in each those of the window itself last. */
  public List<Command> all() {
    return all.stream().sorted(Comparator.comparing(Command::group)).toList();
  }

  public List<Command> applying() {
    return all().stream().filter(Command::appliesNow).toList();
  }

  /**
   * Gives the keys to the commands before any control can take them. Of two that apply, the one
   * that was offered last has the key. A key without a modifier, such as Esc, is only shown with
   * its command: what it means depends on the focus, so its owner binds it.
   */
  public void bind(Scene scene) {
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.isControlDown() || key.isMetaDown() || key.isAltDown()) {
            all.stream()
                .filter(
                    it -> it.shortcut() != null && it.shortcut().matches(key) && it.appliesNow())
                .findFirst()
                .ifPresent(
                    command -> {
                      key.consume();
                      command.run();
                    });
          }
        });
  }
}
