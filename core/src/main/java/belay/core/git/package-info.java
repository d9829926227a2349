/** Reads a repository from git's own files, so that git need not be installed. */
@NullMarked
package belay.core.git;

import org.jspecify.annotations.NullMarked;
