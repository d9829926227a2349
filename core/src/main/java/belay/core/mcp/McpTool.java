package belay.core.mcp;

import static java.util.stream.Collectors.joining;

import belay.core.job.Handle;
import belay.core.job.Task;
import belay.core.mcp.wire.Fault;
import belay.core.model.ToolSpec;
import belay.core.permission.Action;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Label;
import belay.core.tool.Call;
import belay.core.tool.Result;
import belay.core.tool.SchemaTool;
import belay.core.tool.ToolFailure;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A server's tool as the agent has it: behind the permissions, and run as a job. */
record McpTool(String name, Server server, Catalogue.Listed tool) implements SchemaTool {
  @Override
  public ToolSpec spec() {
    return new ToolSpec(name, tool.description(), tool.schema());
  }

  @Override
  public Label label(ObjectNode arguments) {
    return new Label("Calling", "Called", describe(arguments));
  }

  @Override
  public Result run(ObjectNode arguments, Call call) throws ToolFailure {
    String description = describe(arguments);
    Optional<Handle> same =
        call.jobs().running().stream()
            .filter(
                job ->
                    job.spec().kind() == JobSpec.Kind.MCP_CALL
                        && job.spec().command().equals(description))
            .findFirst();
    if (same.isPresent()) {
      return call.join(same.get(), null);
    }
    call.require(
        new Action.UseTool(
            server.name(), tool.name(), spelledOut(arguments), tool.claimsReadOnly()));
    return call.await(
        call.start(JobSpec.Kind.MCP_CALL, description, job -> ask(arguments, job)), null);
  }

  private Task.Result ask(ObjectNode arguments, Task.Context job) {
    try {
      return Contents.of(
          server.call(
              tool.name(), arguments, step -> job.progress(progress(step)), job.cancellation()));
    } catch (Fault fault) {
      return new Task.Result(
          job.cancellation().isCancelled()
              ? "The server was asked to give up. It may have done some or all of the work."
              : "Error from the MCP server %s: %s. Check whether the call took effect before you repeat it."
                  .formatted(server.name(), fault.getMessage()),
          true);
    }
  }

  private static String progress(JsonNode step) {
    String total = step.hasNonNull("total") ? " of " + step.get("total") : "";
    return (step.path("progress") + total + " " + step.path("message").asString("")).strip();
  }

  /** On one line, and different for different calls. */
  private String describe(ObjectNode arguments) {
    String values =
        arguments.properties().stream()
            .map(it -> it.getKey() + ": " + it.getValue())
            .collect(joining(", "));
    return (server.name() + "/" + tool.name() + " " + values).strip();
  }

  /**
   * For the person who is asked. Further lines of a value are indented, so none passes for a name.
   */
  private static String spelledOut(ObjectNode arguments) {
    return arguments.isEmpty()
        ? "(no arguments)"
        : arguments.properties().stream()
            .map(
                it ->
                    it.getKey()
                        + ": "
                        + (it.getValue().isString() ? it.getValue().asString() : it.getValue()))
            .map(argument -> argument.replace("\n", "\n    "))
            .collect(joining("\n"));
  }
}
