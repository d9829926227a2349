package belay.app.ui;

import belay.app.editor.Editor;
import belay.app.settings.Preferences;
import belay.app.ui.look.Chore;
import belay.app.ui.look.Site;
import belay.app.ui.state.Kept;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import java.io.File;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.Scene;
import javafx.stage.DirectoryChooser;

/** The engine's files and ports are this computer's. */
record LocalSite(Desk desk, Consumer<String> browser, Kept<Preferences> preferences)
    implements Site {
  @Override
  public void browse(String address) {
    browser.accept(address);
  }

  @Override
  public void edit(String path, int line) {
    Editor editor = Editor.of(preferences.get().editor());
    Chore.start(() -> editor.open(Path.of(path), line), desk::report);
  }

  @Override
  public void chooseFolder(Chat chat, Scene over) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle("Choose the project's folder");
    File chosen = chooser.showDialog(over.getWindow());
    if (chosen != null) {
      chat.ground().chooseFolder(chosen.getPath());
    }
  }
}
