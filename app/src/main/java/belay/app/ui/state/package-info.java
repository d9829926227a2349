/**
 * What view models are made of. Those that several parts of the window share are in the packages
 * below, and need no screen.
 */
@NullMarked
package belay.app.ui.state;

import org.jspecify.annotations.NullMarked;
