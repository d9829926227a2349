package belay.app.ui.settings;

import belay.app.settings.Preferences;
import belay.app.ui.look.Choices;
import belay.app.ui.state.Kept;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.layout.Region;

/** What the window does unasked. */
final class NotificationsPage extends Page {
  NotificationsPage(Levers levers) {
    super("Notifications and titles");
    Kept<Preferences> kept = levers.preferences();
    option(
        "Notifications",
        "When Belay is not in front, and work ends or an approval waits.",
        toggle(
            "notifications",
            kept.get().notifications(),
            on -> kept.change(it -> it.withNotifications(on))));
    option(
        "Automatic titles",
        "After the first turn, one small request asks your model for a title.",
        toggle("titles", kept.get().titles(), on -> kept.change(it -> it.withTitles(on))));
  }

  private static Region toggle(String id, boolean on, Consumer<Boolean> changed) {
    Region choices = Choices.of(List.of(false, true), it -> it ? "On" : "Off", on, changed);
    choices.setId(id);
    return choices;
  }
}
