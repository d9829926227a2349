/** An engine on another machine, as the window sees it. */
@NullMarked
package belay.app.remote;

import org.jspecify.annotations.NullMarked;
