package belay.provider.anthropic;

import static java.util.Objects.requireNonNullElse;

import belay.core.model.Delta;
import belay.core.model.Endpoint;
import belay.core.model.Prompt;
import belay.core.model.ToolSpec;
import belay.core.model.Tuning;
import belay.provider.http.Dialect;
import belay.provider.wire.Body;
import belay.provider.wire.Histories;
import belay.provider.wire.Nodes;
import belay.provider.wire.Quirk;
import belay.provider.wire.Replay;
import belay.provider.wire.Script;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.databind.node.ObjectNode;

/** Messages with one model on one server. */
public final class AnthropicDialect implements Dialect {
  /** The API demands a limit, and every Claude since 3.7 allows this one. */
  private static final int MAX_OUTPUT = 32_000;

  private static final int LEAST_BUDGET = 1024;

  private final Endpoint endpoint;
  private final boolean budgeted;
  private final Histories histories;
  private final Function<ToolSpec, byte[]> tools = Body.once(tool -> List.of(Blocks.tool(tool)));

  public AnthropicDialect(Endpoint endpoint) {
    this.endpoint = endpoint;
    budgeted = Quirk.of(endpoint).contains(Quirk.THINKING_BUDGET);
    histories =
        new Histories(
            () -> new Script(Script.PLAIN_NAME, false),
            new Blocks(Replay.producer(endpoint))::messages);
  }

  @Override
  public String path() {
    return "messages";
  }

  /** Anthropic lists 20 unless it is asked for more. */
  @Override
  public String modelsPath() {
    return "models?limit=1000";
  }

  @Override
  public Map<String, String> headers(String key) {
    var headers = new HashMap<>(Map.of("anthropic-version", "2023-06-01"));
    if (!key.isEmpty()) {
      headers.put("x-api-key", key);
    }
    return headers;
  }

  @Override
  public List<byte[]> encode(Prompt prompt) {
    return new Body(head(prompt.system()))
        .list("tools", prompt.tools().stream().map(tools).toList())
        .list("messages", histories.encode(prompt.history()))
        .finish();
  }

  /**
   * The cache has two marks, and neither moves in the request. The server puts the request's own on
   * the last block, and the one on the system prompt serves new conversations.
   */
  private ObjectNode head(String system) {
    int limit = requireNonNullElse(endpoint.tuning().maxOutput(), MAX_OUTPUT);
    ObjectNode head =
        Nodes.object().put("model", endpoint.model()).put("stream", true).put("max_tokens", limit);
    head.set("cache_control", Nodes.typed("ephemeral"));
    Tuning.Effort effort = endpoint.tuning().effort();
    if (effort != null && budgeted) {
      head.set("thinking", Nodes.typed("enabled").put("budget_tokens", budget(effort, limit)));
    } else if (effort != null) {
      head.set("thinking", Nodes.typed("adaptive").put("display", "summarized"));
      head.putObject("output_config").put("effort", Nodes.word(effort));
    }
    if (!system.isBlank()) {
      head.putArray("system")
          .add(Blocks.text(system).set("cache_control", Nodes.typed("ephemeral")));
    }
    return head;
  }

  private static int budget(Tuning.Effort effort, int limit) {
    int share =
        switch (effort) {
          case LOW -> limit / 16;
          case MEDIUM -> limit / 4;
          case HIGH -> limit / 2;
        };
    return Math.max(LEAST_BUDGET, share);
  }

  @Override
  public Fold fold(Consumer<Delta> deltas) {
    return new MessagesFold(Replay.producer(endpoint), deltas);
  }
}
