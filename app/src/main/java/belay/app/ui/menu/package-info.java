/** The window's commands as menus, where each system has them. */
@NullMarked
package belay.app.ui.menu;

import org.jspecify.annotations.NullMarked;
