package belay.app.ui.settings;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Choices;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Modes;
import belay.core.protocol.Mode;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The mode that conversations start in, and the rules that the user has saved. */
final class PermissionsPage extends Page {
  PermissionsPage(Levers levers) {
    super("Permissions");
    Label meaning = Controls.wrapped("", "small", "muted");
    Consumer<Mode> explain = mode -> meaning.setText("The agent " + Modes.meaning(mode) + ".");
    Mode usual = levers.settings().mode();
    explain.accept(usual);
    Choices<Mode> modes =
        Choices.of(
            List.of(Mode.values()),
            Modes::name,
            usual,
            explain.andThen(mode -> levers.change(it -> it.withMode(mode), this::report)));
    modes.setMaxWidth(USE_PREF_SIZE);
    add(
        styled(new VBox(8, label("New conversations start in", "strong"), modes, meaning), "offer"),
        new RuleList(levers.client(), this::report));
  }
}
