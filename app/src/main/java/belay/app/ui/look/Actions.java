package belay.app.ui.look;

import belay.app.ui.state.desk.Desk;
import belay.app.ui.state.fold.Job;

/** What the parts of the window ask of the window around them. */
public interface Actions {
  Site site();

  Desk desk();

  Commands commands();

  void showSettings();

  void showJob(Job job);

  /** Shows what undoing this undo would do. */
  void offerRedo(String undo);

  Ticker ticker();
}
