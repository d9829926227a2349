package belay.app.ui.settings;

import belay.app.ui.servers.ServersEditor;
import belay.app.ui.setup.SetupScreen;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** A part of the settings. Its page is made anew each time that it is shown. */
record Section(String title, Feather icon, Function<Levers, Node> page) {
  static final List<Section> ALL =
      List.of(
          new Section(
              "Providers", Feather.CPU, it -> new SetupScreen(it.keeper(), it.exits(), it.back())),
          new Section("Permissions", Feather.SHIELD, PermissionsPage::new),
          new Section(ServersEditor.TITLE, Feather.SERVER, ServersPage::new),
          new Section("Limits", Feather.SLIDERS, LimitsPage::new),
          new Section("Appearance", Feather.TYPE, AppearancePage::new),
          new Section("Editor", Feather.EDIT, EditorPage::new),
          new Section("Notifications and titles", Feather.BELL, NotificationsPage::new),
          new Section("Shortcuts", Feather.COMMAND, ShortcutsPage::new),
          new Section("About", Feather.INFO, AboutPage::new));
}
