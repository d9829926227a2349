/** What every package needs of the file system: paths, the home folder, small reads and hashes. */
@NullMarked
package belay.core.files;

import org.jspecify.annotations.NullMarked;
