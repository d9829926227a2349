package belay.app.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import belay.core.protocol.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The reference servers of MCP, which .ci/run installs. */
public final class ReferenceServers {
  private ReferenceServers() {}

  /** A file that defines one under a name. Skips the calling test if they are not installed. */
  public static String json(String name, String npmPackage) {
    String modules = System.getenv("BELAY_MCP_SERVERS");
    assumeTrue(
        modules != null,
        "No MCP servers: BELAY_MCP_SERVERS names their node_modules, as in .ci/run.");
    String script =
        Path.of(modules, "@modelcontextprotocol", npmPackage, "dist/index.js").toString();
    return Json.MAPPER.writeValueAsString(
        Map.of("mcpServers", Map.of(name, Map.of("command", "node", "args", List.of(script)))));
  }
}
