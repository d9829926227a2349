package belay.app.ui.settings;

import static belay.app.ui.look.Controls.button;

import belay.app.settings.Home;
import belay.app.settings.Release;
import belay.app.ui.look.Controls;
import belay.app.ui.setup.SetupScreen;
import javafx.scene.control.Button;

/** The version, and where Belay keeps its files. */
final class AboutPage extends Page {
  AboutPage(Levers levers) {
    super("About");
    Home home = levers.keeper().home;
    add(SetupScreen.heading(Release.name(), "A coding agent that never loses a command."));
    fact("Version", Release.withSystem());
    fact("Settings and keys", home.config().toString());
    fact("Conversations", home.data().toString());
    fact("Unexpected errors", home.errorLog().toString());
  }

  private void fact(String name, String value) {
    Button copy = button("Copy", () -> Controls.copy(value), "quiet");
    option(name, value, copy);
    copy.setAccessibleText("Copy: " + name);
  }
}
