/** The user's own OpenSSH, and what Belay has it run. */
@NullMarked
package belay.app.remote.ssh;

import org.jspecify.annotations.NullMarked;
