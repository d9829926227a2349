package belay.core.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** How Belay's own records are written as JSON: in the log, by {@code --json} and in settings. */
public final class Json {
  public static final JsonMapper MAPPER =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enumNamingStrategy(EnumNamingStrategies.SNAKE_CASE)
          .changeDefaultPropertyInclusion(
              all -> all.withValueInclusion(JsonInclude.Include.NON_NULL))
          .build();

  private Json() {}

  /** Learns to write each record of a sealed family, which takes milliseconds the first time. */
  public static void prepare(Class<?> family) {
    var _ = MAPPER.writerFor(family);
    Stream.ofNullable(family.getPermittedSubclasses()).flatMap(Stream::of).forEach(Json::prepare);
  }

  /** For text from outside. Missing unless it is JSON. */
  public static JsonNode tree(String text) {
    try {
      return MAPPER.readTree(text);
    } catch (JacksonException _) {
      return MAPPER.missingNode();
    }
  }
}
