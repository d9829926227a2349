package belay.app.cli;

import belay.core.protocol.McpRequest;
import belay.core.protocol.McpServer;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** MCP servers for people to read. */
record ServerReport(PrintWriter out) {
  private static final int LOG_LINES = 10;

  /** Why the agent has fewer tools than the files define. */
  static List<String> troubles(McpRequest.Servers servers) {
    List<String> troubles = new ArrayList<>(servers.problems());
    for (McpServer server : servers.all()) {
      String named = named(server);
      switch (server.state()) {
        case UNTRUSTED, CHANGED ->
            troubles.add(named + "was not started: " + server.status() + ". See 'belay mcp'.");
        case FAILED ->
            troubles.add(
                named + "failed. " + String.join(" ", server.notes()) + " See 'belay mcp check'.");
        case STARTING ->
            troubles.add(named + "is still starting. The agent gets its tools when it has.");
        case OFF, REPLACED, IDLE, RUNNING -> {}
      }
    }
    return troubles;
  }

  /** What the running ones lack, such as tools that were left out. */
  static List<String> remarks(McpRequest.Servers servers) {
    return servers.all().stream()
        .filter(server -> server.state() == McpServer.State.RUNNING && !server.notes().isEmpty())
        .map(server -> named(server) + "runs. " + String.join(" ", server.notes()))
        .toList();
  }

  private static String named(McpServer server) {
    return "The MCP server '" + server.id().name() + "' ";
  }

  void list(McpRequest.Servers servers) {
    servers.problems().forEach(this::print);
    servers.all().forEach(this::describe);
    if (servers.all().isEmpty()) {
      print(
          "No MCP servers. Define yours in "
              + servers.userFile()
              + ", and a project's in its .mcp.json.");
    }
  }

  void heading(McpServer server) {
    print(
        "%s (%s): %s"
            .formatted(
                server.id().name(),
                server.id().ofProject() ? "this project's" : "yours",
                server.status()));
  }

  void describe(McpServer server) {
    heading(server);
    server.details().forEach(detail -> print("  " + detail.label() + ": " + detail.value()));
    if (server.state().needsTrust()) {
      print("  Fingerprint: " + server.fingerprint());
      print("  " + server.warning());
    }
    if (!server.tools().isEmpty()) {
      print("  Tools: " + String.join(", ", server.tools()));
    }
    server.notes().forEach(note -> print("  " + note));
    if (server.state() != McpServer.State.RUNNING) {
      List<String> log = server.log().lines().toList();
      log.stream().skip(Math.max(0, log.size() - LOG_LINES)).forEach(line -> print("  | " + line));
    }
  }

  private void print(String line) {
    out.println(Printable.text(line));
  }
}
