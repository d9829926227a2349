/** The settings screen, with a file for each section. */
@NullMarked
package belay.app.ui.settings;

import org.jspecify.annotations.NullMarked;
