/** Finds out what would keep Belay from working here, and what to do about it. */
@NullMarked
package belay.app.doctor;

import org.jspecify.annotations.NullMarked;
