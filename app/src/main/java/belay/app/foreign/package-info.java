/** Calls into the C libraries of the desktop. */
@NullMarked
package belay.app.foreign;

import org.jspecify.annotations.NullMarked;
