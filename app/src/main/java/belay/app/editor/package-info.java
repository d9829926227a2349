/** Opens a file in the user's own editor. */
@NullMarked
package belay.app.editor;

import org.jspecify.annotations.NullMarked;
