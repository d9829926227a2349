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
      Pattern.compile(
          "(?i)(key|token|secret|pass(word|wd|phrase)|auth(orization)?|credentials?|cookie|(^|_)(pat|pass|pwd))$");
  private static final Pattern ONE_WORD = Pattern.compile("[\\w+/=.:-]{16,}");
  private static final Pattern UNBROKEN = Pattern.compile("\\p{Alnum}{12,}");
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
        .filter(secret -> secret.length() >= 12 || (secret.length() >= 8 && isMixed(secret)))
        .filter(secret -> !secret.contains("${"))
        .distinct()
        .toList();
  }

  private static Stream<String> of(String name, String whole) {
    String value = whole.strip().replaceFirst("(?i)^(bearer|basic|token) +", "");
    boolean secret = TELLING_NAME.matcher(name).find() || looksRandom(value);
    return secret && !PLACE.matcher(value).matches() ? Stream.of(value) : Stream.empty();
  }

  /** The name of a model or a region has digits too, but in short parts. */
  private static boolean looksRandom(String value) {
    return ONE_WORD.matcher(value).matches()
        && UNBROKEN.matcher(value).results().anyMatch(part -> isMixed(part.group()));
  }

  private static boolean isMixed(String text) {
    return text.chars().anyMatch(Character::isDigit) && text.chars().anyMatch(Character::isLetter);
  }
}
