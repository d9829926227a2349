package belay.core.mcp.config;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** One server's JSON. Fields that other harnesses add are passed over. */
record Entry(JsonNode json) {
  /** Throws an {@link IllegalArgumentException} that says what is wrong. */
  Target target() {
    if (!json.isObject()) {
      throw new IllegalArgumentException("it must be a JSON object");
    }
    String usual = json.has("url") && !json.has("command") ? "http" : "stdio";
    String type = json.hasNonNull("type") ? required("type") : usual;
    return switch (type.toLowerCase(Locale.ROOT).replaceAll("[-_]", "")) {
      case "stdio", "local" ->
          new Target.Local(
              words(), map("env"), json.hasNonNull("cwd") ? text("cwd", json.get("cwd")) : "");
      case "http", "streamablehttp" -> new Target.Remote(required("url"), map("headers"), false);
      case "sse" -> new Target.Remote(required("url"), map("headers"), true);
      default -> throw new IllegalArgumentException("\"type\" must be stdio, http or sse");
    };
  }

  boolean isDisabled() {
    return json.path("disabled").asBoolean(false);
  }

  private List<String> words() {
    List<String> words = new ArrayList<>(List.of(required("command")));
    if (json.hasNonNull("args") && !json.get("args").isArray()) {
      throw new IllegalArgumentException("\"args\" must be a list");
    }
    json.path("args").forEach(argument -> words.add(text("args", argument)));
    return words;
  }

  private Map<String, String> map(String field) {
    if (json.hasNonNull(field) && !json.get(field).isObject()) {
      throw new IllegalArgumentException("\"" + field + "\" must be a JSON object");
    }
    Map<String, String> map = new TreeMap<>();
    for (var entry : json.path(field).properties()) {
      if (!entry.getKey().matches("[!-~&&[^=:]]+")) {
        throw new IllegalArgumentException("\"" + field + "\" has a name that is not valid");
      }
      map.put(entry.getKey(), text(field, entry.getValue()));
    }
    return map;
  }

  private String required(String field) {
    String text = json.hasNonNull(field) ? text(field, json.get(field)) : "";
    if (text.isBlank()) {
      throw new IllegalArgumentException("\"" + field + "\" is missing");
    }
    return text;
  }

  /** People write a port or a flag without quotes. */
  private static String text(String field, JsonNode value) {
    if (value.isContainer() || value.isNull() || value.asString().contains("\0")) {
      throw new IllegalArgumentException("\"" + field + "\" has a value that is not text");
    }
    return value.asString();
  }
}
