package belay.core.conversation;

import belay.core.protocol.JobEvent;
import java.lang.reflect.Method;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Damage to a field's name leaves valid JSON, and a null where none may be. This finds it. */
final class Wholeness {
  private record Part(Method accessor, boolean optional) {}

  private static final ClassValue<List<Part>> PARTS =
      new ClassValue<>() {
        @Override
        protected List<Part> computeValue(Class<?> type) {
          return Stream.of(type.getRecordComponents())
              .map(
                  part ->
                      new Part(
                          part.getAccessor(),
                          part.getAnnotatedType().isAnnotationPresent(Nullable.class)))
              .toList();
        }
      };

  private static final Pattern JOB = Pattern.compile("j\\d{1,9}");

  private Wholeness() {}

  static boolean holds(@Nullable Object value) {
    return switch (value) {
      case null -> false;
      case List<?> list -> list.stream().allMatch(Wholeness::holds);
      case JobEvent event when !JOB.matcher(String.valueOf(event.job())).matches() -> false;
      case Record record ->
          PARTS.get(record.getClass()).stream().allMatch(part -> holds(record, part));
      default -> true;
    };
  }

  private static boolean holds(Record record, Part part) {
    try {
      Object value = part.accessor().invoke(record);
      return value == null ? part.optional() : holds(value);
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError(part + " cannot be read", failure);
    }
  }
}
