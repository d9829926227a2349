/** Web pages as text for a model. */
@NullMarked
package belay.core.web;

import org.jspecify.annotations.NullMarked;
