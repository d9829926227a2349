package belay.core.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A remote window gets nothing but what survives JSON. */
class EveryMessageTest {
  private static final int DEEPEST = 6;
  private final Random random = new Random(9);

  @ParameterizedTest
  @ValueSource(classes = {Request.class, Reply.class, Event.class})
  void comesBackAsItWent(Class<?> family) throws ReflectiveOperationException {
    assertThat(records(family).map(Class::getSimpleName)).doesNotHaveDuplicates();
    for (Class<?> kind : records(family).toList()) {
      for (int i = 0; i < 10; i++) {
        Object message = sample(kind, 0);
        Object back = Json.MAPPER.readValue(Json.MAPPER.writeValueAsBytes(message), family);
        assertThat(back).usingRecursiveComparison().isEqualTo(message);
      }
    }
  }

  private static Stream<Class<?>> records(Class<?> family) {
    return family.isRecord()
        ? Stream.of(family)
        : Stream.of(family.getPermittedSubclasses()).flatMap(EveryMessageTest::records).distinct();
  }

  private Object sample(Type type, int depth) throws ReflectiveOperationException {
    return switch (type) {
      case WildcardType any -> sample(any.getUpperBounds()[0], depth);
      case ParameterizedType generic -> collection(generic, depth);
      case Class<?> kind when kind.isEnum() -> pick(List.of(kind.getEnumConstants()));
      case Class<?> kind when kind.isRecord() -> record(kind, depth);
      case Class<?> kind when kind.isSealed() -> sample(pick(records(kind).toList()), depth);
      default -> plain(((Class<?>) type).getSimpleName());
    };
  }

  private Object collection(ParameterizedType type, int depth) throws ReflectiveOperationException {
    Type[] of = type.getActualTypeArguments();
    return switch (((Class<?>) type.getRawType()).getSimpleName()) {
      case "List" -> depth > DEEPEST ? List.of() : List.of(sample(of[0], depth));
      case "Set" -> Set.of(sample(of[0], depth));
      case "Map" -> Map.of(sample(of[0], depth), sample(of[1], depth));
      default -> sample(type.getRawType(), depth);
    };
  }

  private Object record(Class<?> kind, int depth) throws ReflectiveOperationException {
    RecordComponent[] parts = kind.getRecordComponents();
    var values = new Object[parts.length];
    for (int i = 0; i < parts.length; i++) {
      boolean optional = parts[i].getAnnotatedType().isAnnotationPresent(Nullable.class);
      boolean absent = optional && (depth > DEEPEST || random.nextInt(4) == 0);
      values[i] = absent ? null : sample(parts[i].getGenericType(), depth + 1);
    }
    Class<?>[] types = Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
    return kind.getConstructor(types).newInstance(values);
  }

  private Object plain(String type) {
    int number = 1 + random.nextInt(1000);
    return switch (type) {
      case "String" -> "é" + number;
      case "int", "Integer" -> number;
      case "long", "Long" -> (long) number;
      case "double", "Double" -> number / 4.0;
      case "boolean", "Boolean" -> random.nextBoolean();
      case "byte[]" -> new byte[] {0, (byte) number};
      case "Duration" -> Duration.ofMillis(number);
      case "Instant" -> Instant.ofEpochMilli(number);
      default -> throw new AssertionError("The protocol has a new kind of value: " + type);
    };
  }

  private <T> T pick(List<T> among) {
    return among.get(random.nextInt(among.size()));
  }
}
