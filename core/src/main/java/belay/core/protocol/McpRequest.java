package belay.core.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Requests about the MCP servers of a folder: the user's, and those of its project. */
public sealed interface McpRequest extends Request.Query<McpRequest.Servers> {
  /** Empty if the user has chosen none yet. */
  String folder();

  /**
   * Starts nothing.
   *
   * @param unlike the stamp of an earlier reply, to wait a while for a different one
   */
  record ListServers(String folder, @Nullable Integer unlike) implements McpRequest, Patient {}

  /** Starts those that may run, and waits for them as long as a message would. */
  record StartServers(String folder) implements McpRequest {}

  /** Refused unless the project's server is still as the user saw it. */
  record TrustServer(String folder, String name, String fingerprint) implements McpRequest {}

  /** Turning a project's server off also withdraws the trust in it. */
  record EnableServer(String folder, McpServer.Id server, boolean on) implements McpRequest {}

  record RestartServer(String folder, McpServer.Id server) implements McpRequest {}

  /** Adds to the user's servers, from text in the format of {@code .mcp.json}. */
  record AddServers(String folder, String json) implements McpRequest {}

  /** Removes one of the user's servers. */
  record RemoveServer(String folder, String name) implements McpRequest {}

  /**
   * The servers as they are after the request.
   *
   * @param problems what is wrong with files and entries, each with its file's name
   * @param userFile where the user's servers are kept
   */
  record Servers(List<McpServer> all, List<String> problems, String userFile, int stamp)
      implements Reply {}
}
