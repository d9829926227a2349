/** What sits under the transcript: the message box, and the cards that wait above it. */
@NullMarked
package belay.app.ui.composer;

import org.jspecify.annotations.NullMarked;
