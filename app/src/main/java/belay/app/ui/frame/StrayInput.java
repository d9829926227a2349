package belay.app.ui.frame;

import belay.app.ui.composer.Dock;
import java.util.function.Supplier;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;

/** Makes the composer the place where typing goes, unless the user has chosen another. */
final class StrayInput {
  private StrayInput() {}

  static void leadToComposer(Node area, Supplier<Dock> dock) {
    area.addEventHandler(KeyEvent.KEY_TYPED, key -> typed(key, dock.get()));
    area.addEventHandler(ActionEvent.ACTION, action -> pressed(action, dock.get()));
  }

  private static void typed(KeyEvent key, Dock dock) {
    boolean inField = key.getTarget() instanceof TextInputControl field && field.isEditable();
    boolean word = key.getCharacter().matches("[^\\p{C}\\s]+");
    if (word && !inField && !key.isShortcutDown()) {
      dock.type(key.getCharacter());
    }
  }

  /** A clicked button gives the focus back, or the next space would press it again. */
  private static void pressed(ActionEvent action, Dock dock) {
    if (action.getTarget() instanceof ButtonBase button
        && !button.isFocusVisible()
        && button.isFocused()) {
      dock.focus();
    }
  }
}
