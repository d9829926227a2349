package belay.provider.chat;

import static belay.core.protocol.Json.MAPPER;

import belay.core.model.Message;
import belay.core.model.Picture;
import belay.core.model.ToolCall;
import belay.core.model.ToolSpec;
import belay.provider.wire.Nodes;
import belay.provider.wire.Quirk;
import belay.provider.wire.Replay;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Messages and tools as Chat Completions writes them. */
record ChatJson(String producer, List<Quirk> quirks) {
  /** What Gemini takes in place of a signature, on a call that it did not make. */
  private static final String UNSIGNED = "skip_thought_signature_validator";

  static JsonNode tool(ToolSpec tool) {
    ObjectNode node = Nodes.typed("function");
    node.putObject("function")
        .put("name", tool.name())
        .put("description", tool.description())
        .set("parameters", MAPPER.readTree(tool.schema()));
    return node;
  }

  JsonNode message(Message message) {
    return switch (message) {
      case Message.User user when user.pictures().isEmpty() -> said("user", user.text());
      case Message.User user -> showing(user);
      case Message.Notice notice -> said("user", notice.text());
      case Message.ToolResult result ->
          said("tool", result.text()).put("tool_call_id", result.call());
      case Message.Assistant reply -> reply(reply);
    };
  }

  static ObjectNode said(String role, String text) {
    return Nodes.object().put("role", role).put("content", text);
  }

  private static JsonNode showing(Message.User user) {
    ObjectNode node = Nodes.object().put("role", "user");
    ArrayNode content = node.putArray("content").add(Nodes.typed("text").put("text", user.text()));
    for (Picture picture : user.pictures()) {
      content
          .addObject()
          .put("type", "image_url")
          .putObject("image_url")
          .put("url", Replay.dataUrl(picture));
    }
    return node;
  }

  private JsonNode reply(Message.Assistant reply) {
    ObjectNode node = said("assistant", reply.text());
    if (reply.text().isBlank()) {
      node.putNull("content");
    }
    for (ToolCall call : reply.calls()) {
      node.withArray("tool_calls")
          .addObject()
          .put("id", call.id())
          .put("type", "function")
          .putObject("function")
          .put("name", Replay.name(call))
          .put("arguments", MAPPER.writeValueAsString(Replay.arguments(call)));
    }
    if (quirks.contains(Quirk.ALWAYS_REASONING)) {
      node.put("reasoning_content", "");
    }
    if (quirks.contains(Quirk.SIGNED_CALLS) && !reply.calls().isEmpty()) {
      node.withObject("/tool_calls/0/extra_content/google").put("thought_signature", UNSIGNED);
    }
    Reasoning.replay(Replay.echo(reply, producer), reply.reasoning(), node);
    return node;
  }
}
