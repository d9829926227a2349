/** Notifications by each system's own means. */
@NullMarked
package belay.app.notify;

import org.jspecify.annotations.NullMarked;
