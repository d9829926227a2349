package belay.provider.anthropic;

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
import tools.jackson.databind.node.ObjectNode;

/** Messages as blocks of content, and tools as the Messages API writes them. */
record Blocks(String producer) {

  static JsonNode tool(ToolSpec tool) {
    return Nodes.object()
        .put("name", tool.name())
        .put("description", tool.description())
        .set("input_schema", MAPPER.readTree(tool.schema()));
  }

  /** Neighbours of one role share a message, as the results of one reply's calls must. */
  List<JsonNode> messages(List<Message> script) {
    var messages = new ArrayList<JsonNode>();
    String speaking = "";
    for (Message message : script) {
      String role = message instanceof Message.Assistant ? "assistant" : "user";
      if (!role.equals(speaking)) {
        messages.add(Nodes.object().put("role", role));
        speaking = role;
      }
      messages.getLast().withArrayProperty("content").addAll(of(message));
    }
    return messages;
  }

  private List<JsonNode> of(Message message) {
    return switch (message) {
      case Message.User user -> content(user.text(), user.pictures());
      case Message.Notice notice -> List.of(text(notice.text()));
      case Message.ToolResult result -> List.of(result(result));
      case Message.Assistant reply -> reply(reply);
    };
  }

  static ObjectNode text(String text) {
    return Nodes.typed("text").put("text", text);
  }

  private static List<JsonNode> content(String text, List<Picture> pictures) {
    List<JsonNode> blocks = new ArrayList<>(List.of(text(text)));
    for (Picture picture : pictures) {
      ObjectNode source =
          Nodes.typed("base64")
              .put("media_type", picture.mediaType())
              .put("data", picture.base64());
      blocks.add(Nodes.typed("image").set("source", source));
    }
    return blocks;
  }

  private static JsonNode result(Message.ToolResult result) {
    ObjectNode block =
        Nodes.typed("tool_result")
            .put("tool_use_id", result.call())
            .put("is_error", result.failed());
    block.putArray("content").addAll(content(result.text(), result.pictures()));
    return block;
  }

  /** An echo has the reply's blocks in their signed order, and only the places of its calls. */
  private List<JsonNode> reply(Message.Assistant reply) {
    var blocks = new ArrayList<JsonNode>();
    var calls = reply.calls().iterator();
    JsonNode echo = Replay.echo(reply, producer);
    for (JsonNode block : echo) {
      if (!Nodes.type(block).equals("tool_use")) {
        blocks.add(block);
      } else if (calls.hasNext()) {
        blocks.add(use(calls.next()));
      }
    }
    if (echo.isEmpty() && !reply.text().isBlank()) {
      blocks.add(text(reply.text()));
    }
    calls.forEachRemaining(call -> blocks.add(use(call)));
    return blocks;
  }

  private static JsonNode use(ToolCall call) {
    return Nodes.typed("tool_use")
        .put("id", call.id())
        .put("name", Replay.name(call))
        .set("input", Replay.arguments(call));
  }
}
