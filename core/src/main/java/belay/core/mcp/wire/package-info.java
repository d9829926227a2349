/** The protocol, on the official SDK. Nothing here is loaded before a server starts. */
@NullMarked
package belay.core.mcp.wire;

import org.jspecify.annotations.NullMarked;
