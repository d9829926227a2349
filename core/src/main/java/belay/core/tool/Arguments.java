package belay.core.tool;

import belay.core.protocol.Json;
import belay.core.protocol.Words;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A tool's record of arguments, as a schema for the model and as a check on what it sends. */
final class Arguments<A extends Record> {
  private static final JsonMapper JSON =
      Json.MAPPER
          .rebuild()
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .build();

  private static final Pattern CAPITAL = Pattern.compile("\\p{Upper}");
  private static final String NO_OBJECT = "The arguments must be a JSON object";

  private final Class<A> type;
  private final String taker;
  private final SequencedMap<String, RecordComponent> components = new LinkedHashMap<>();
  private final Set<String> required = new HashSet<>();

  Arguments(Class<A> type) {
    this(type, "This tool");
  }

  private Arguments(Class<A> type, String taker) {
    this.type = type;
    this.taker = taker;
    for (RecordComponent component : type.getRecordComponents()) {
      String name = CAPITAL.matcher(component.getName()).replaceAll("_$0").toLowerCase(Locale.ROOT);
      components.put(name, component);
      if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
        required.add(name);
      }
    }
  }

  String schema() {
    return JSON.writeValueAsString(object());
  }

  private ObjectNode object() {
    ObjectNode schema = JSON.createObjectNode().put("type", "object");
    ObjectNode properties = schema.putObject("properties");
    components.forEach(
        (name, component) -> {
          properties.set(name, property(component));
          if (required.contains(name)) {
            schema.withArrayProperty("required").add(name);
          }
        });
    return schema;
  }

  private static ObjectNode property(RecordComponent component) {
    ObjectNode property = JSON.createObjectNode().put("type", kind(component.getType()));
    if (component.getType().isEnum()) {
      property.set("enum", JSON.valueToTree(component.getType().getEnumConstants()));
    }
    if (component.getType() == List.class) {
      property.set(
          "items",
          elements(component)
              .map(Arguments::object)
              .orElseGet(() -> JSON.createObjectNode().put("type", "string")));
    }
    Hint hint = component.getAnnotation(Hint.class);
    return hint == null ? property : property.put("description", hint.value());
  }

  /** The arguments of each element, if the component is a list of records and not of strings. */
  private static Optional<Arguments<?>> elements(RecordComponent component) {
    return component.getGenericType() instanceof ParameterizedType list
            && list.getActualTypeArguments()[0] instanceof Class<?> element
            && element.isRecord()
        ? Optional.of(
            new Arguments<>(element.asSubclass(Record.class), "Each of " + component.getName()))
        : Optional.empty();
  }

  private static String kind(Class<?> type) {
    if (type == List.class) {
      return "array";
    }
    if (type == Boolean.class) {
      return "boolean";
    }
    return type == Double.class
        ? "number"
        : Number.class.isAssignableFrom(type) ? "integer" : "string";
  }

  A parse(String json) throws ToolFailure {
    JsonNode given = object(json, this::wrong);
    check(given);
    return JSON.treeToValue(given, type);
  }

  /** What a model sent as the arguments of any tool. */
  static ObjectNode object(String json, Function<String, ToolFailure> wrong) throws ToolFailure {
    try {
      if (JSON.readTree(json.isBlank() ? "{}" : json) instanceof ObjectNode given) {
        return given;
      }
    } catch (JacksonException broken) {
      throw wrong.apply(
          "The arguments are not valid JSON: " + Words.headline(broken.getOriginalMessage(), 120));
    }
    throw wrong.apply(NO_OBJECT);
  }

  private void check(JsonNode given) throws ToolFailure {
    if (!given.isObject()) {
      throw wrong(NO_OBJECT);
    }
    for (String name : given.propertyNames()) {
      if (!components.containsKey(name)) {
        throw wrong("There is no argument " + Words.headline(name, 40));
      }
    }
    for (var argument : components.entrySet()) {
      check(argument.getKey(), argument.getValue(), given.path(argument.getKey()));
    }
  }

  /** Lets through what small models get nearly right, such as a number in quotes. */
  private void check(String name, RecordComponent component, JsonNode value) throws ToolFailure {
    if (value.isMissingNode() || value.isNull()) {
      if (required.contains(name)) {
        throw wrong("The argument " + name + " is missing");
      }
      return;
    }
    Optional<Arguments<?>> elements = elements(component);
    if (elements.isPresent() && value.isArray()) {
      for (JsonNode element : value) {
        elements.get().check(element);
      }
    } else if (value.isArray()
        && component.getType() == List.class
        && !value.valueStream().allMatch(JsonNode::isString)) {
      throw wrong("Each of " + name + " must be a string");
    }
    try {
      if (JSON.treeToValue(value, component.getType()) instanceof Number number
          && !(number.doubleValue() >= 0)) {
        throw wrong("The argument " + name + " must not be negative");
      }
    } catch (JacksonException _) {
      ObjectNode property = property(component);
      throw wrong(
          "The argument "
              + name
              + " must be "
              + (property.has("enum")
                  ? "one of " + property.get("enum")
                  : "of type " + kind(component.getType())));
    }
  }

  private ToolFailure wrong(String fault) {
    return ToolFailure.badArguments(
        fault
            + ". Nothing was done. "
            + taker
            + " takes: "
            + (components.isEmpty() ? "no arguments" : String.join(", ", components.keySet()))
            + ".");
  }
}
