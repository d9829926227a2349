/** The user's own shell, in a terminal widget. */
@NullMarked
package belay.app.ui.terminal;

import org.jspecify.annotations.NullMarked;
