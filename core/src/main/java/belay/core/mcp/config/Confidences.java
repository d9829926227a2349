package belay.core.mcp.config;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Picks the secrets out of a server's values. They are hidden wherever they occur, so a path or a
 * common word must not be taken for one.
 */
final class Confidences {
  private static final Pattern TELLING_NAME =
      Pattern.compile("(?i)key|token|secret|passw|auth|credential|cookie|(^|_)(pat|pass|pwd)$");
  private static final Pattern RANDOM =
      Pattern.compile("(?=.*\\d)(?=.*\\p{Alpha})[\\w+/=.:-]{16,}");
  private static final Pattern PLACE =
      Pattern.compile("(?s)([/~.]|\\p{Alpha}:[/\\\\]|[\\w+]+://).*");

  /** The password of an address, or a value such as {@code ?token=…} and {@code --api-key=…}. */
  private static final Pattern EMBEDDED =
      Pattern.compile("(?i)://[^/:@\\s]*:([^/@\\s]+)@|(?:key|token|secret|password)=([^&\\s]+)");

  private Confidences() {}

  static List<String> in(Target target, Map<String, String> variables) {
    Stream<String> named =
        Stream.concat(target.named().entrySet().stream(), variables.entrySet().stream())
            .flatMap(entry -> of(entry.getKey(), entry.getValue()));
    Stream<String> embedded =
        target.texts().stream()
            .flatMap(text -> EMBEDDED.matcher(text).results())
            .map(found -> found.group(1) != null ? found.group(1) : found.group(2));
    return Stream.concat(named, embedded)
        .filter(secret -> secret.length() >= 12 || secret.matches("(?=.*\\d).{8,}"))
        .filter(secret -> !secret.contains("${"))
        .distinct()
        .toList();
  }

  private static Stream<String> of(String name, String whole) {
    String value = whole.strip().replaceFirst("(?i)^(bearer|basic|token) +", "");
    boolean secret = TELLING_NAME.matcher(name).find() || RANDOM.matcher(value).matches();
    return secret && !PLACE.matcher(value).matches() ? Stream.of(value) : Stream.empty();
  }
}
