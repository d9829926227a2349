package belay.provider.wire;

import static belay.core.protocol.Json.MAPPER;

import belay.core.model.Endpoint;
import belay.core.model.Message;
import belay.core.model.Picture;
import belay.core.model.ToolCall;
import belay.core.protocol.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The parts of a history, in the form in which they go back to a server. */
public final class Replay {
  private Replay() {}

  /** Names a model on a server. It goes into the log, and a URL's query or user may be secret. */
  public static String producer(Endpoint endpoint) {
    String url = endpoint.baseUrl().replaceAll("[^/]*@|/*(\\?.*)?$", "");
    return Nodes.word(endpoint.api()) + " " + endpoint.model() + " " + url;
  }

  /** What the reply holds for this producer alone; missing if another made it. */
  public static JsonNode echo(Message.Assistant reply, String producer) {
    Message.Echo echo = reply.echo();
    return echo != null && echo.producer().equals(producer)
        ? Json.tree(echo.json())
        : MAPPER.missingNode();
  }

  public static String name(ToolCall call) {
    return Script.PLAIN_NAME.matcher(call.name()).matches() ? call.name() : "unknown";
  }

  /** Servers refuse a history in which arguments are anything but an object. */
  public static JsonNode arguments(ToolCall call) {
    return Json.tree(call.arguments()) instanceof ObjectNode object ? object : Nodes.object();
  }

  public static String dataUrl(Picture picture) {
    return "data:" + picture.mediaType() + ";base64," + picture.base64();
  }
}
