package belay.core.mcp.config;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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
  private static final Pattern ADDRESS = Pattern.compile("(?s)[\\w+]+://.*");
  private static final Pattern PATH = Pattern.compile("(?s)([/~.]|\\p{Alpha}:[/\\\\]).*");

  /**
   * An address's password, or a value as in {@code ?token=…}, {@code Api-Key: …} or {@code Bearer
   * …}.
   */
  private static final Pattern EMBEDDED =
      Pattern.compile(
          "(?i)://[^/:@\\s]*:([^/@\\s]+)@"
              + "|(?:(?:key|token|secret|password)(?:=|: *)|bearer +)([^&\\s]+)");

  private static final Pattern LONG_WORD = Pattern.compile("[\\w-]{20,}");

  private Confidences() {}

  /** The longest first, since one may be a part of another. */
  static List<String> in(Target target, Map<String, String> variables) {
    Stream<String> named =
        Stream.concat(target.named().entrySet().stream(), variables.entrySet().stream())
            .flatMap(entry -> of(entry.getKey(), entry.getValue()));
    Stream<String> texts = target.texts().stream();
    if (target instanceof Target.Local local) {
      texts = Stream.concat(texts, options(local.words()));
    }
    Stream<String> embedded =
        texts
            .flatMap(text -> EMBEDDED.matcher(text).results())
            .map(found -> found.group(1) != null ? found.group(1) : found.group(2));
    Stream<String> unnamed = target.texts().stream().flatMap(Confidences::tokensIn);
    return Stream.of(named, embedded, unnamed)
        .flatMap(secrets -> secrets)
        .filter(secret -> secret.length() >= 12 || (secret.length() >= 8 && isMixed(secret)))
        .filter(secret -> !secret.contains("${"))
        .distinct()
        .sorted(Comparator.comparingInt(String::length).reversed())
        .toList();
  }

  private static Stream<String> of(String name, String whole) {
    String value = whole.strip().replaceFirst("(?i)^(bearer|basic|token) +", "");
    boolean secret = TELLING_NAME.matcher(name).find() || looksRandom(value);
    boolean place = PATH.matcher(value).matches() || ADDRESS.matcher(value).matches();
    return secret && !place ? Stream.of(value) : Stream.empty();
  }

  /** Each {@code --name value} as {@code --name=value}. */
  private static Stream<String> options(List<String> words) {
    return IntStream.range(1, words.size())
        .filter(at -> words.get(at - 1).startsWith("-") && !words.get(at).startsWith("-"))
        .filter(at -> !PATH.matcher(words.get(at)).matches())
        .mapToObj(at -> words.get(at - 1) + "=" + words.get(at));
  }

  /** As in the path of a webhook's address. Hashes and ids have letters of one case only. */
  private static Stream<String> tokensIn(String text) {
    return LONG_WORD
        .matcher(PATH.matcher(text).matches() ? "" : text)
        .results()
        .map(MatchResult::group)
        .filter(word -> looksRandom(word) && word.matches("(?=.*[a-z])(?=.*[A-Z]).*"));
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
