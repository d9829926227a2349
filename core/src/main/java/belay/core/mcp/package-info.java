/** MCP servers: which run, for which folder, and their tools as the agent gets them. */
@NullMarked
package belay.core.mcp;

import org.jspecify.annotations.NullMarked;
