/** What happened while the user looked elsewhere. */
@NullMarked
package belay.app.ui.attention;

import org.jspecify.annotations.NullMarked;
