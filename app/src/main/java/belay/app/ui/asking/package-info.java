/**
 * What the agent keeps before the user, above the composer: its questions, plans and to-do list.
 */
@NullMarked
package belay.app.ui.asking;

import org.jspecify.annotations.NullMarked;
