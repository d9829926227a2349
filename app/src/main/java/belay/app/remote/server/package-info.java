/** The end that runs where the code is: an engine behind a socket, and the way to it. */
@NullMarked
package belay.app.remote.server;

import org.jspecify.annotations.NullMarked;
