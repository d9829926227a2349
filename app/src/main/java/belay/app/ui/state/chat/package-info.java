/** One conversation, and what the user can do in it. */
@NullMarked
package belay.app.ui.state.chat;

import org.jspecify.annotations.NullMarked;
