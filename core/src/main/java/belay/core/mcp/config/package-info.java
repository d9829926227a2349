/** How servers are defined, and what the user has decided about them. */
@NullMarked
package belay.core.mcp.config;

import org.jspecify.annotations.NullMarked;
