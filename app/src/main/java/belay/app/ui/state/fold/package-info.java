/** What a conversation's events add up to: its rows, its jobs, and what waits for the user. */
@NullMarked
package belay.app.ui.state.fold;

import org.jspecify.annotations.NullMarked;
