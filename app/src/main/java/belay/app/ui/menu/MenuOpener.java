package belay.app.ui.menu;

import belay.app.ui.look.Commands;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** All menus under one button, on Windows and Linux. F10 opens them, and so does a tap on Alt. */
public final class MenuOpener extends Button {
  private final Commands commands;
  private ContextMenu menus = new ContextMenu();
  private boolean altAlone;

  public MenuOpener(Commands commands) {
    super("", new FontIcon(Feather.MENU));
    this.commands = commands;
    getStyleClass().addAll("quiet", "icon", "menus");
    Controls.rigid(this);
    Controls.name(this, "Menu (F10)");
    Controls.show(this, !Shortcut.ON_MAC);
    // The Edit menu acts on what has the focus, so a click must not take it.
    setFocusTraversable(false);
    if (!Shortcut.ON_MAC) {
      Controls.whileShown(this, () -> listen(getScene()));
    }
  }

  @Override
  public void requestFocus() {}

  @Override
  public void fire() {
    if (menus.isShowing() || isDisabled()) {
      menus.hide();
    } else {
      menus = new ContextMenu(Menus.of(commands, getScene()).toArray(MenuItem[]::new));
      Point2D below = localToScreen(0, getHeight());
      menus.show(getScene().getWindow(), below.getX(), below.getY());
    }
  }

  private Subscription listen(Scene scene) {
    EventHandler<InputEvent> any = this::noteAlt;
    EventHandler<KeyEvent> unclaimed =
        key -> {
          if (new KeyCodeCombination(KeyCode.F10).match(key)) {
            key.consume();
            fire();
          }
        };
    scene.addEventFilter(InputEvent.ANY, any);
    scene.addEventHandler(KeyEvent.KEY_PRESSED, unclaimed);
    // Alt+Tab takes the window away between the press and the release.
    return scene
        .windowProperty()
        .flatMap(Window::focusedProperty)
        .subscribe(_ -> altAlone = false)
        .and(
            () -> {
              scene.removeEventFilter(InputEvent.ANY, any);
              scene.removeEventHandler(KeyEvent.KEY_PRESSED, unclaimed);
            });
  }

  private void noteAlt(InputEvent event) {
    if (event instanceof KeyEvent key) {
      boolean alt = key.getCode() == KeyCode.ALT;
      boolean tapped = alt && altAlone && key.getEventType().equals(KeyEvent.KEY_RELEASED);
      altAlone =
          alt
              && key.getEventType().equals(KeyEvent.KEY_PRESSED)
              && !key.isControlDown()
              && !key.isShiftDown();
      if (tapped) {
        fire();
      }
    } else if (event instanceof ScrollEvent
        || event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
      altAlone = false;
    }
  }
}
