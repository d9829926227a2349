package belay.provider.wire;

import static belay.core.protocol.Json.MAPPER;

import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** JSON in the shapes that all APIs give it. */
public final class Nodes {
  private Nodes() {}

  public static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  public static ObjectNode typed(String type) {
    return object().put("type", type);
  }

  public static String type(JsonNode node) {
    return node.path("type").stringValue("");
  }

  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
