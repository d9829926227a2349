package belay.app.notify;

import belay.core.protocol.Refusal;
import java.awt.AWTException;
import java.awt.SystemTray;
import java.awt.Toolkit;
import java.awt.TrayIcon;
import org.jspecify.annotations.Nullable;

/** On Windows a notification comes from an icon in the tray, which stays until they are cleared. */
final class TrayNotifier implements Notifier {
  private @Nullable TrayIcon icon;
  private volatile Runnable clicked = () -> {};

  @Override
  public void show(Note note) {
    clicked = note.clicked();
    if (icon == null) {
      icon = install();
    }
    icon.displayMessage(note.title(), note.body(), TrayIcon.MessageType.NONE);
  }

  @Override
  public void clear() {
    if (icon != null) {
      SystemTray.getSystemTray().remove(icon);
      icon = null;
    }
  }

  private TrayIcon install() {
    try {
      var fresh =
          new TrayIcon(
              Toolkit.getDefaultToolkit()
                  .createImage(TrayNotifier.class.getResource("/belay/app/icon-32.png")),
              "Belay");
      fresh.setImageAutoSize(true);
      fresh.addActionListener(_ -> clicked.run());
      SystemTray.getSystemTray().add(fresh);
      return fresh;
    } catch (AWTException | UnsupportedOperationException e) {
      throw new Refusal("Cannot use notifications: " + e.getMessage() + ".", e);
    }
  }
}
