package belay.app.ui.settings;

import belay.app.settings.Preferences;
import belay.app.ui.look.Choices;
import belay.app.ui.look.Controls;
import belay.app.ui.state.Kept;
import java.util.List;

/** The theme and the size of text. */
final class AppearancePage extends Page {
  AppearancePage(Levers levers) {
    super("Appearance");
    Kept<Preferences> kept = levers.preferences();
    option(
        "Theme",
        "System follows your desktop.",
        Choices.of(
            List.of(Preferences.Shade.values()),
            AppearancePage::name,
            kept.get().theme(),
            theme -> kept.change(it -> it.withTheme(theme))));
    var size =
        new Stepper(
            "text-size",
            Preferences.SMALLEST,
            Preferences.LARGEST,
            kept.get().textSize(),
            pixels -> kept.change(it -> it.withTextSize(pixels)));
    option("Text size", "In pixels. Code, output and all around them follow.", size);
    Controls.whileShown(this, () -> kept.watch(() -> size.show(kept.get().textSize())));
  }

  private static String name(Preferences.Shade theme) {
    return switch (theme) {
      case SYSTEM -> "System";
      case LIGHT -> "Light";
      case DARK -> "Dark";
    };
  }
}
