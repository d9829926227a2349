package belay.core.mcp;

import belay.core.protocol.Words;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes a tool's schema one that every provider takes, since a single one that is refused fails the
 * whole request. It may only get looser: the server checks the arguments itself.
 */
final class Schemas {
  private static final int LONGEST = 30_000;
  private static final List<String> BRANCHES = List.of("allOf", "anyOf", "oneOf");
  private static final List<String> NAMED = List.of("properties", "$defs", "definitions");

  /** What Anthropic takes as the name of an argument. */
  private static final String ARGUMENT = "[a-zA-Z0-9_.-]{1,64}";

  private Schemas() {}

  /** Throws an {@link IllegalArgumentException} that says why, if there is no such schema. */
  static String portable(JsonNode given) {
    if (given.toString().length() > LONGEST) {
      throw new IllegalArgumentException("its schema is larger than " + Words.size(LONGEST));
    }
    ObjectNode root =
        given instanceof ObjectNode object
            ? object.deepCopy()
            : JsonNodeFactory.instance.objectNode();
    ObjectNode properties =
        root.get("properties") instanceof ObjectNode own ? own : root.putObject("properties");
    if (!root.path("required").isArray()) {
      root.remove("required");
    }
    // The top must be a plain object, so the arguments of all its branches become its own.
    gather(root, resolved(root, root), true);
    for (String kind : BRANCHES) {
      root.path(kind).forEach(branch -> gather(root, resolved(branch, root), kind.equals("allOf")));
    }
    root.put("type", "object").remove(BRANCHES).remove(List.of("$ref", "enum", "const", "not"));
    for (String name : List.copyOf(properties.propertyNames())) {
      if (!name.matches(ARGUMENT)) {
        if (root.path("required").valueStream().anyMatch(it -> it.asString("").equals(name))) {
          throw new IllegalArgumentException("providers refuse the name of one of its arguments");
        }
        properties.remove(name);
      }
    }
    loosen(root);
    return root.toString();
  }

  private static JsonNode resolved(JsonNode schema, JsonNode root) {
    String reference = schema.path("$ref").asString("");
    return reference.startsWith("#/") ? root.at(reference.substring(1)) : schema;
  }

  private static void gather(ObjectNode root, JsonNode branch, boolean always) {
    JsonNode copy = branch.deepCopy();
    copy.path("properties")
        .properties()
        .forEach(
            it -> root.withObjectProperty("properties").putIfAbsent(it.getKey(), it.getValue()));
    if (always && copy.get("required") instanceof ArrayNode names) {
      root.withArrayProperty("required").addAll(names);
    }
  }

  private static void loosen(JsonNode node) {
    if (!(node instanceof ObjectNode schema)) {
      return;
    }
    schema.remove(List.of("$schema", "$id", "$comment"));
    // Older drafts write these as booleans, and Anthropic checks against the draft of 2020.
    for (String keyword : List.of("required", "exclusiveMinimum", "exclusiveMaximum")) {
      if (schema.path(keyword).isBoolean() || schema.path(keyword).isNull()) {
        schema.remove(keyword);
      }
    }
    if (schema.get("required") instanceof ArrayNode names) {
      List<JsonNode> distinct = names.valueStream().filter(JsonNode::isString).distinct().toList();
      names.removeAll().addAll(distinct);
    }
    // Providers each have their own dialect of patterns and their own list of formats.
    for (String keyword : List.of("format", "pattern")) {
      if (schema.path(keyword).isString()) {
        String hint = "(" + keyword + ": " + schema.remove(keyword).asString() + ")";
        schema.put("description", (schema.path("description").asString("") + " " + hint).strip());
      }
    }
    if (schema.get("items") instanceof ArrayNode tuple) {
      ObjectNode items = schema.putObject("items");
      if (!tuple.isEmpty()) {
        items.set("anyOf", tuple);
      }
    } else if (!schema.has("items") && schema.path("type").toString().contains("\"array\"")) {
      schema.putObject("items"); // OpenAI refuses a list without.
    }
    NAMED.forEach(keyword -> schema.path(keyword).forEach(Schemas::loosen));
    BRANCHES.forEach(keyword -> schema.path(keyword).forEach(Schemas::loosen));
    schema.path("prefixItems").forEach(Schemas::loosen);
    loosen(schema.path("items"));
    loosen(schema.path("additionalProperties"));
  }
}
