/** MCP servers: their state and logs, and the decision to trust one. */
@NullMarked
package belay.app.ui.servers;

import org.jspecify.annotations.NullMarked;
