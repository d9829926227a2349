/** Makes the application image, the same way on every system, and then that system's installers. */
@NullMarked
package belay.packaging;

import org.jspecify.annotations.NullMarked;
