/** The window's end of the connection to an engine. */
@NullMarked
package belay.app.ui.state.client;

import org.jspecify.annotations.NullMarked;
