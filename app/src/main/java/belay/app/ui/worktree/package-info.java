/** A conversation's git worktree: asking for one, bringing its changes back, and removing it. */
@NullMarked
package belay.app.ui.worktree;

import org.jspecify.annotations.NullMarked;
