package belay.app.ui.settings;

import belay.app.editor.Editor;
import belay.app.settings.Preferences;
import belay.app.ui.look.Controls;
import belay.app.ui.state.Kept;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The editor that a reference to a file opens in. */
final class EditorPage extends Page {
  EditorPage(Levers levers) {
    super("Editor");
    Kept<Preferences> kept = levers.preferences();
    TextField field =
        Controls.styled(Controls.steady(new TextField(kept.get().editor())), "editor");
    field.setPromptText("The first editor that is found");
    field.setAccessibleText("Open files with");
    field.textProperty().subscribe((_, text) -> kept.change(it -> it.withEditor(text)));
    VBox option =
        new VBox(
            Controls.label("Open files with", "strong"),
            field,
            hint("A name: " + String.join(", ", Editor.known()) + "."),
            hint("Or a command, such as: kitty nvim +{line} {file}"));
    add(Controls.styled(option, "offer", "stacked"));
  }

  private static Label hint(String text) {
    return Controls.wrapped(text, "small", "muted");
  }
}
