package belay.core.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import belay.core.protocol.Json;
import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.exc.ValueInstantiationException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A record kept in a file that people may edit. Every fault is a {@link Refusal} that names the
 * file and the cause, but quotes no value: it might be a key.
 *
 * @param format the version of the file's layout, which is written beside the record's components
 * @param defaults stand in for a missing file, and for each missing component
 */
public record JsonFile<T>(Path path, int format, Class<T> type, T defaults) {
  /** Drafts with their images are the largest by far. */
  private static final int MOST_BYTES = 200_000_000;

  private static final JsonMapper MAPPER =
      Json.MAPPER
          .rebuild()
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .build();

  public T read() {
    try {
      requireRoom(Files.size(path));
      return bind(parse(Files.readAllBytes(path)));
    } catch (NoSuchFileException _) {
      return defaults;
    } catch (IOException e) {
      throw new Refusal("Cannot read " + path + ": " + FileFaults.cause(e) + ".", e);
    }
  }

  /** Replaces the file in one step, unless it cannot be read: then it is left as it is. */
  public T update(UnaryOperator<T> change) {
    T value = change.apply(read());
    ObjectNode tree = MAPPER.createObjectNode().put("format", format);
    tree.setAll(MAPPER.<ObjectNode>valueToTree(value));
    byte[] content = (tree.toPrettyString() + System.lineSeparator()).getBytes(UTF_8);
    try {
      requireRoom(content.length);
      PrivateFiles.replace(path, content);
    } catch (IOException e) {
      throw new Refusal("Cannot write " + path + ": " + FileFaults.cause(e) + ".", e);
    }
    return value;
  }

  private void requireRoom(long bytes) {
    if (bytes > MOST_BYTES) {
      throw new Refusal(path + " cannot be larger than " + Words.size(MOST_BYTES) + ".");
    }
  }

  private ObjectNode parse(byte[] content) {
    JsonNode tree;
    try {
      tree = MAPPER.readTree(content);
    } catch (JacksonException e) {
      var where = e.getLocation();
      throw broken("it is not valid JSON" + (where == null ? "" : " at line " + where.getLineNr()));
    }
    if (tree.isMissingNode()) {
      return MAPPER.createObjectNode();
    }
    if (!(tree instanceof ObjectNode object)) {
      throw broken("it is not a JSON object");
    }
    if (object.path("format").asInt(format) > format) {
      throw new Refusal(path + " was written by a newer Belay. Update Belay to use it.");
    }
    return object.without("format");
  }

  private T bind(ObjectNode written) {
    try {
      return MAPPER.treeToValue(MAPPER.<ObjectNode>valueToTree(defaults).setAll(written), type);
    } catch (ValueInstantiationException e) {
      throw broken(Objects.requireNonNullElse(e.getCause(), e).getMessage());
    } catch (UnrecognizedPropertyException e) {
      throw broken("\"" + field(e) + "\" is not a setting");
    } catch (JacksonException e) {
      throw broken("\"" + field(e) + "\" has a value that Belay does not know");
    }
  }

  private static String field(JacksonException e) {
    return e.getPath().stream()
        .map(step -> Objects.requireNonNullElse(step.getPropertyName(), "" + (step.getIndex() + 1)))
        .collect(joining("."));
  }

  private Refusal broken(@Nullable String cause) {
    return new Refusal("Cannot use " + path + ": " + cause + ". Correct the file or delete it.");
  }
}
