package belay.app.ui.look;

import belay.app.ui.state.Desk;
import belay.app.ui.state.Job;

/** What the parts of the window ask of the window around them. */
public interface Actions {
  /** Opens an http(s) address in the user's browser. */
  void browse(String address);

  /** Opens a file, by the path that the engine has for it, in the user's editor. */
  void edit(String path, int line);

  Desk desk();

  Commands commands();

  void showSettings();

  void showJob(Job job);

  /** Shows what undoing this undo would do. */
  void offerRedo(String undo);

  Ticker ticker();
}
