package belay.provider.responses;

import static belay.core.protocol.Json.MAPPER;

import belay.core.model.Message;
import belay.core.model.Picture;
import belay.core.model.ToolCall;
import belay.core.model.ToolSpec;
import belay.provider.wire.Nodes;
import belay.provider.wire.Replay;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Messages as items of input, and tools as the Responses API writes them. */
record Items(String producer) {
  static final String CALL = "function_call";

  /** A strict tool may have no optional argument. */
  static JsonNode tool(ToolSpec tool) {
    return Nodes.typed("function")
        .put("name", tool.name())
        .put("description", tool.description())
        .put("strict", false)
        .set("parameters", MAPPER.readTree(tool.schema()));
  }

  List<JsonNode> of(Message message) {
    return switch (message) {
      case Message.User user -> List.of(said("user", content(user.text(), user.pictures())));
      case Message.Notice notice -> List.of(said("user", content(notice.text(), List.of())));
      case Message.ToolResult result -> List.of(result(result));
      case Message.Assistant reply -> reply(reply);
    };
  }

  private static JsonNode said(String role, JsonNode content) {
    return Nodes.typed("message").put("role", role).set("content", content);
  }

  private static JsonNode content(String text, List<Picture> pictures) {
    ArrayNode parts = MAPPER.createArrayNode().add(Nodes.typed("input_text").put("text", text));
    for (Picture picture : pictures) {
      parts.add(
          Nodes.typed("input_image")
              .put("detail", "auto")
              .put("image_url", Replay.dataUrl(picture)));
    }
    return parts;
  }

  private static JsonNode result(Message.ToolResult result) {
    ObjectNode item = Nodes.typed("function_call_output").put("call_id", result.call());
    return result.pictures().isEmpty()
        ? item.put("output", result.text())
        : item.set("output", content(result.text(), result.pictures()));
  }

  /** An echo has the reply's items as they came, but for what its calls say themselves. */
  private List<JsonNode> reply(Message.Assistant reply) {
    var items = new ArrayList<JsonNode>();
    var calls = reply.calls().iterator();
    JsonNode echo = Replay.echo(reply, producer);
    for (JsonNode item : echo) {
      if (!Nodes.type(item).equals(CALL)) {
        items.add(item);
      } else if (calls.hasNext()) {
        items.add(call((ObjectNode) item, calls.next()));
      }
    }
    if (echo.isEmpty() && !reply.text().isBlank()) {
      ObjectNode text = Nodes.typed("output_text").put("text", reply.text());
      text.putArray("annotations");
      items.add(said("assistant", MAPPER.createArrayNode().add(text)));
    }
    calls.forEachRemaining(call -> items.add(call(Nodes.typed(CALL), call)));
    return items;
  }

  private static JsonNode call(ObjectNode item, ToolCall call) {
    return item.put("call_id", call.id())
        .put("name", Replay.name(call))
        .put("arguments", MAPPER.writeValueAsString(Replay.arguments(call)));
  }
}
