/** A subagent's transcript, shown in the place of its parent's. */
@NullMarked
package belay.app.ui.subagent;

import org.jspecify.annotations.NullMarked;
