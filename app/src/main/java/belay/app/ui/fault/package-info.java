/** What the window does about an error that nobody foresaw. */
@NullMarked
package belay.app.ui.fault;

import org.jspecify.annotations.NullMarked;
