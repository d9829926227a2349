package belay.app.ui.state.fold;

/** The sign in front of a call or a job. */
public enum Mark {
  RUNNING,
  UNKNOWN,
  NEEDS_USER,
  DONE,
  FAILED,
  STOPPED
}
