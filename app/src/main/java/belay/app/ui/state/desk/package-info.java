/** All of one engine's conversations, and which of them is on show. */
@NullMarked
package belay.app.ui.state.desk;

import org.jspecify.annotations.NullMarked;
