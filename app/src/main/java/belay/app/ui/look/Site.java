package belay.app.ui.look;

import belay.app.ui.state.chat.Chat;
import javafx.scene.Scene;

/** What the window does differently for an engine on this computer and on another machine. */
public interface Site {
  /** Opens an http(s) address in the user's browser. */
  void browse(String address);

  /** Opens a file of the engine's, by its real path, in the user's editor. */
  void edit(String path, int line);

  /** Has the user choose the folder of a new conversation. */
  void chooseFolder(Chat chat, Scene over);
}
