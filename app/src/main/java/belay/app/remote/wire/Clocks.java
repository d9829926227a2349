package belay.app.remote.wire;

import belay.core.protocol.Json;
import java.time.Duration;
import java.time.Instant;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** A job's age is worked out in the window, from a time that another machine's clock gave. */
final class Clocks {
  /** Less than this may only be the time that a message took. */
  private static final Duration TOLERANCE = Duration.ofMillis(500);

  private Clocks() {}

  static JsonMapper moving(Duration by) {
    if (by.abs().compareTo(TOLERANCE) < 0) {
      return Json.MAPPER;
    }
    var moved =
        new ValueDeserializer<Instant>() {
          @Override
          public Instant deserialize(JsonParser parser, DeserializationContext context) {
            return Instant.parse(parser.getString()).plus(by);
          }
        };
    return Json.MAPPER
        .rebuild()
        .addModule(new SimpleModule().addDeserializer(Instant.class, moved))
        .build();
  }
}
