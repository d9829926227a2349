package belay.core.model;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tokens that one step cost, as the server counted them. Cached tokens are part of the input.
 *
 * @param cost in US dollars, where prices are known
 */
public record Usage(long input, long cached, long output, @Nullable Double cost) {
  public Usage(long input, long cached, long output) {
    this(input, cached, output, null);
  }

  /** Its cost is that of the steps whose price is known. */
  public static @Nullable Usage sum(@Nullable Usage a, @Nullable Usage b) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    Double cost =
        Stream.of(a.cost(), b.cost()).filter(Objects::nonNull).reduce(Double::sum).orElse(null);
    return new Usage(a.input() + b.input(), a.cached() + b.cached(), a.output() + b.output(), cost);
  }
}
