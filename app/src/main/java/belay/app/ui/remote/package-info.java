/**
 * Work on other machines: choosing one and a folder on it, and what shows when it is out of reach.
 */
@NullMarked
package belay.app.ui.remote;

import org.jspecify.annotations.NullMarked;
