/** Makes images fit for a model. The engine and its clients both use it. */
@NullMarked
package belay.core.picture;

import org.jspecify.annotations.NullMarked;
