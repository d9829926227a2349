package belay.core.mcp;

import java.util.HashSet;
import java.util.Set;

/** Names for one request's tools: {@code mcp__server__tool}, unique and valid for all providers. */
final class ToolNames {
  private static final int LONGEST = 64;
  private static final int LONGEST_SERVER = 16;

  private final Set<String> taken = new HashSet<>();

  String next(String server, String tool) {
    String name = name(server, tool);
    // Of a name that is too long, the tool's part says more.
    String brief = name(server.substring(0, Math.min(server.length(), LONGEST_SERVER)), tool);
    for (int hash = (server + "\n" + tool).hashCode();
        name.length() > LONGEST || !taken.add(name);
        hash++) {
      String suffix = "_%08x".formatted(hash);
      name = brief.substring(0, Math.min(brief.length(), LONGEST - suffix.length())) + suffix;
    }
    return name;
  }

  private static String name(String server, String tool) {
    return ("mcp__" + server + "__" + tool).replaceAll("[^a-zA-Z0-9_-]", "_");
  }
}
