/** The palette: commands, conversations and the search through them. */
@NullMarked
package belay.app.ui.palette;

import org.jspecify.annotations.NullMarked;
