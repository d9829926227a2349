/** The one part of packaging that goes into the image. */
@NullMarked
package belay.packaging.rehearsal;

import org.jspecify.annotations.NullMarked;
