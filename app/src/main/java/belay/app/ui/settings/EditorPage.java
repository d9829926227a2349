package belay.app.ui.settings;

import belay.app.editor.Editor;
import belay.app.settings.Preferences;
import belay.app.ui.look.Controls;
import belay.app.ui.state.Kept;
import javafx.scene.control.TextField;

/** The editor that a reference to a file opens in. */
final class EditorPage extends Page {
  EditorPage(Levers levers) {
    super("Editor");
    Kept<Preferences> kept = levers.preferences();
    TextField field =
        Controls.styled(Controls.steady(new TextField(kept.get().editor())), "editor");
    field.setPromptText("The first that is found");
    field.setPrefColumnCount(14);
    field.textProperty().subscribe((_, text) -> kept.change(it -> it.withEditor(text)));
    option("Open files with", "A click on a file's name in a conversation opens it here.", field);
    add(
        Controls.wrapped(
            "Belay knows how to go to a line in "
                + String.join(", ", Editor.known())
                + ". For another editor, give its command, such as: kitty nvim +{line} {file}",
            "small",
            "muted"));
  }
}
