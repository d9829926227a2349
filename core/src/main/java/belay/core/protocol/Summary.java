package belay.core.protocol;

import java.time.Instant;

/**
 * A conversation as a list shows it.
 *
 * @param title empty until the first message
 * @param jobs how many run, daemons aside
 */
public record Summary(
    String id,
    String folder,
    String title,
    Instant updated,
    Activity activity,
    int jobs,
    boolean archived)
    implements Reply {
  /** Whether closing this engine would end a turn or a job of it. */
  public boolean hasWorkHere() {
    return activity != Activity.ELSEWHERE && (activity != Activity.IDLE || jobs > 0);
  }

  public enum Activity {
    IDLE,
    WORKING,
    NEEDS_USER,
    /** Another Belay works in it, so here it can only be read. */
    ELSEWHERE
  }
}
