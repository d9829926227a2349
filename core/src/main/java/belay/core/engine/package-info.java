/**
 * Serves the protocol for all conversations, and wires the other packages together. The router
 * gives each family of requests to the handler that is named after it.
 */
@NullMarked
package belay.core.engine;

import org.jspecify.annotations.NullMarked;
