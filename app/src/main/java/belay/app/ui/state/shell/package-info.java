/** The user's own shells, which run on the engine's machine. */
@NullMarked
package belay.app.ui.state.shell;

import org.jspecify.annotations.NullMarked;
