/** Finds files by a few letters of their paths. */
@NullMarked
package belay.core.workspace.names;

import org.jspecify.annotations.NullMarked;
