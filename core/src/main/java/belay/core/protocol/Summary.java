package belay.core.protocol;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A conversation as a list shows it.
 *
 * @param folder the project's
 * @param title empty until the first message or command
 * @param jobs how many run, daemons aside
 */
public record Summary(
    String id,
    String folder,
    String title,
    Instant updated,
    Activity activity,
    int jobs,
    boolean archived,
    @Nullable Worktree worktree)
    implements Reply {
  /** Where its agent works. */
  public String workspace() {
    return worktree == null ? folder : worktree.folder();
  }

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
