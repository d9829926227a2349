package belay.provider.wire;

import static belay.core.protocol.Json.MAPPER;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A request's JSON, put together from parts. Its lists come last, so that it grows at its end. */
public final class Body {
  private static final byte[] COMMA = {','};

  private final List<byte[]> parts = new ArrayList<>();

  /** Begins with the members of the head, of which there is at least one. */
  public Body(ObjectNode head) {
    String json = MAPPER.writeValueAsString(head);
    parts.add(bytes(json.substring(0, json.length() - 1)));
  }

  /** Adds a member with a list, unless that is empty. */
  public Body list(String name, List<byte[]> elements) {
    if (!elements.isEmpty()) {
      parts.add(bytes(",\"" + name + "\":["));
      for (byte[] element : elements) {
        parts.add(element);
        parts.add(COMMA);
      }
      parts.set(parts.size() - 1, bytes("]"));
    }
    return this;
  }

  public List<byte[]> finish() {
    parts.add(bytes("}"));
    return parts;
  }

  /** Encodes each thing once, as elements of a list. Its bytes live as long as it does. */
  public static <T> Function<T, byte[]> once(Function<T, List<JsonNode>> elements) {
    Map<T, byte[]> known = Collections.synchronizedMap(new WeakHashMap<>());
    return thing -> known.computeIfAbsent(thing, _ -> encode(elements.apply(thing)));
  }

  public static byte[] encode(List<JsonNode> elements) {
    return bytes(String.join(",", elements.stream().map(MAPPER::writeValueAsString).toList()));
  }

  /** Going by way of a string turns half a surrogate pair, which servers refuse, into a "?". */
  private static byte[] bytes(String json) {
    return json.getBytes(UTF_8);
  }
}
