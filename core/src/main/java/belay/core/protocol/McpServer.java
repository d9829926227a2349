package belay.core.protocol;

import java.util.List;

/**
 * An MCP server as the user sees it.
 *
 * @param local whether it is a program that Belay starts, rather than an address
 * @param details all that it would run or send, with its variables unexpanded
 * @param fingerprint changes whenever the details do
 * @param notes why it failed, and what else the user should know
 * @param log the end of its standard error and of its log messages
 */
public record McpServer(
    Id id,
    State state,
    boolean local,
    List<Detail> details,
    String fingerprint,
    List<String> notes,
    List<String> tools,
    String log) {
  /** A project and the user may each have a server of the same name. */
  public record Id(String name, boolean ofProject) {}

  public record Detail(String label, String value) {}

  public enum State {
    UNTRUSTED,
    /** It was trusted as something else. */
    CHANGED,
    OFF,
    /** The user's, while the project's of that name is in use. */
    REPLACED,
    IDLE,
    STARTING,
    RUNNING,
    FAILED;

    public boolean needsTrust() {
      return this == UNTRUSTED || this == CHANGED;
    }
  }

  /** The state in a few words. */
  public String status() {
    return switch (state) {
      case UNTRUSTED -> "not trusted yet";
      case CHANGED -> "changed since you trusted it";
      case OFF -> "turned off";
      case REPLACED -> "replaced by the project's";
      case IDLE -> "starts when needed";
      case STARTING -> "starting";
      case RUNNING -> "running, " + Words.count(tools.size(), "tool");
      case FAILED -> "failed";
    };
  }

  /** What trusting it comes to. */
  public String warning() {
    return local
        ? "It runs outside the sandbox, with your rights and your environment. So does any file of the project that it loads."
        : "It gets the project's path, and whatever the agent sends to its tools.";
  }
}
