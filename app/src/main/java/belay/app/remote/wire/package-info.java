/** The protocol as lines of JSON on a pair of streams. */
@NullMarked
package belay.app.remote.wire;

import org.jspecify.annotations.NullMarked;
