/** Calls into the C libraries and the programs of the desktop. */
@NullMarked
package belay.app.foreign;

import org.jspecify.annotations.NullMarked;
