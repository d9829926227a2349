package belay.app.ui.look;

import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;

/** Menu items whose text stays text: an underscore in a name is no mnemonic. */
public final class MenuItems {
  private MenuItems() {}

  public static MenuItem of(String text, Runnable action) {
    return acting(new MenuItem(text), action);
  }

  /** Its mark stays as it is given, until the menu is made anew. */
  public static MenuItem marked(String text, boolean current, Runnable action) {
    RadioMenuItem item = new RadioMenuItem(text);
    item.setSelected(current);
    return acting(
        item,
        () -> {
          item.setSelected(current);
          action.run();
        });
  }

  private static MenuItem acting(MenuItem item, Runnable action) {
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }
}
