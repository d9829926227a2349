package belay.core.permission;

import belay.core.model.Web;
import belay.core.protocol.Diff;
import belay.core.protocol.JobSpec;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Something that a tool is about to do. Paths are where they really lead. */
public sealed interface Action {
  record Read(Path file) implements Action {}

  record Write(Path file, Diff diff) implements Action {}

  /** With a reason if the model wants it to run outside the sandbox. */
  record Run(String command, Path folder, @Nullable String unsandboxed) implements Action {}

  record Type(JobSpec job, String text) implements Action {}

  /** Calling a tool of an MCP server. Nothing checks its claim to be read-only. */
  record UseTool(String server, String tool, String arguments, boolean claimsReadOnly)
      implements Action {}

  /** Reading in a skill's folder, wherever that is. */
  record ReadBundled(Path file) implements Action {}

  /** One request for a web page. */
  record Fetch(Web.Address address, boolean redirected) implements Action {}

  /** Stopping a job that another conversation started. */
  record StopForeign(String command, String owner) implements Action {}
}
