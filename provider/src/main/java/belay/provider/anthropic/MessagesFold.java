package belay.provider.anthropic;

import static belay.core.protocol.Json.MAPPER;

import belay.core.model.Completion;
import belay.core.model.Delta;
import belay.core.model.ToolCall;
import belay.core.model.Usage;
import belay.provider.http.Fault;
import belay.provider.wire.Gathering;
import belay.provider.wire.Ids;
import belay.provider.wire.Nodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Gathers a reply from the events of its blocks. */
final class MessagesFold extends Gathering {
  /** A block as it began, and the text, thinking or arguments that have come since. */
  private record Block(ObjectNode start, StringBuilder content) {
    boolean is(String type) {
      return Nodes.type(start).equals(type);
    }
  }

  private final List<Block> blocks = new ArrayList<>();
  private final Map<Integer, Block> byIndex = new HashMap<>();
  private final Ids ids = new Ids();
  private final ObjectNode tokens = Nodes.object();

  MessagesFold(String producer, Consumer<Delta> deltas) {
    super(producer, deltas);
  }

  @Override
  protected boolean take(JsonNode event) throws Fault {
    int index = event.path("index").asInt(0);
    switch (Nodes.type(event)) {
      case "message_start" -> addUsage(event.path("message").path("usage"));
      case "content_block_start" -> begin(index, event.path("content_block"));
      case "content_block_delta" -> extend(index, event.path("delta"));
      case "message_delta" -> {
        addUsage(event.path("usage"));
        finish(event.path("delta").path("stop_reason").stringValue(""));
      }
      case "message_stop" -> {
        return false;
      }
      default -> {}
    }
    return true;
  }

  private void begin(int index, JsonNode start) throws Fault {
    if (!(start instanceof ObjectNode object)) {
      throw new Fault(Fault.Kind.GARBLED, "a block without content");
    }
    var block = new Block(object, new StringBuilder());
    blocks.add(block);
    byIndex.put(index, block);
    if (block.is("tool_use")) {
      object.put("id", ids.unique(object.path("id").stringValue("")));
    } else if (block.is("thinking")) {
      paragraph(Delta.Kind.REASONING);
    }
    extend(index, object.deepCopy().without("signature"));
  }

  private void extend(int index, JsonNode delta) throws Fault {
    Block block = byIndex.get(index);
    if (block == null) {
      throw new Fault(Fault.Kind.GARBLED, "a piece of a block that has not begun");
    }
    String text = delta.path("text").stringValue("");
    String thinking = delta.path("thinking").stringValue("");
    String arguments = delta.path("partial_json").stringValue("");
    weigh(arguments);
    block.content.append(text).append(thinking).append(arguments);
    pass(Delta.Kind.TEXT, text);
    pass(Delta.Kind.REASONING, thinking);
    delta.path("signature").stringValueOpt().ifPresent(it -> block.start.put("signature", it));
  }

  /** Each count is the total so far, and one that is absent still stands. */
  private void addUsage(JsonNode usage) {
    if (usage instanceof ObjectNode counts) {
      tokens.setAll(counts.removeNulls());
      long cached = tokens.path("cache_read_input_tokens").asLong(0);
      long input = tokens.path("input_tokens").asLong(0) + cached + cacheWrites();
      count(new Usage(input, cached, tokens.path("output_tokens").asLong(0)));
    }
  }

  @Override
  public long cacheWrites() {
    return tokens.path("cache_creation_input_tokens").asLong(0);
  }

  private void finish(String reason) throws Fault {
    switch (reason) {
      case "" -> {}
      case "max_tokens" -> end(new Completion.Truncated());
      case "refusal" -> end(FILTERED);
      case "model_context_window_exceeded" -> throw new Fault(Fault.Kind.OVERFLOW, "");
      default -> end(new Completion.Finished());
    }
  }

  @Override
  protected List<ToolCall> calls() {
    return blocks.stream().filter(block -> block.is("tool_use")).map(MessagesFold::call).toList();
  }

  private static ToolCall call(Block block) {
    JsonNode given = block.start.path("input");
    String atOnce = given.isObject() ? given.toString() : "{}";
    return new ToolCall(
        block.start.path("id").stringValue(""),
        block.start.path("name").stringValue(""),
        block.content.isEmpty() ? atOnce : block.content.toString());
  }

  @Override
  protected Optional<JsonNode> echo() {
    if (blocks.stream().noneMatch(it -> it.is("thinking") || it.is("redacted_thinking"))) {
      return Optional.empty();
    }
    ArrayNode echo = MAPPER.createArrayNode();
    for (Block block : blocks) {
      String content = block.content.toString();
      switch (Nodes.type(block.start)) {
        case "thinking" -> echo.add(block.start.put("thinking", content));
        case "redacted_thinking" -> echo.add(block.start);
        case "tool_use" -> echo.add(Nodes.typed("tool_use"));
        default -> {
          if (block.is("text") && !content.isBlank()) {
            echo.add(Blocks.text(content));
          }
        }
      }
    }
    return Optional.of(echo);
  }
}
