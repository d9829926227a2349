/** Text as any package handles it: cut to a size in bytes, and searched in bounded time. */
@NullMarked
package belay.core.text;

import org.jspecify.annotations.NullMarked;
