package belay.core.mcp.config;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A target with its {@code ${NAME}} and {@code ${NAME:-default}} filled in. One that has no value
 * stays as it is written, as in Claude Code, since many servers do without an optional key.
 *
 * @param secrets those among its values
 */
public record Expansion(Target target, List<String> unset, List<String> secrets) {
  private static final Pattern VARIABLE =
      Pattern.compile("\\$\\{((?:[^{}:]++|:(?!-))++)(?::-([^{}]*+))?}");

  public static Expansion of(Target written, Map<String, String> variables) {
    Map<String, String> used = new LinkedHashMap<>();
    var unset = new TreeSet<String>();
    UnaryOperator<String> fill =
        text ->
            VARIABLE
                .matcher(text)
                .replaceAll(
                    found -> {
                      String value = variables.get(found.group(1));
                      if (value != null) {
                        used.put(found.group(1), value);
                      } else if (found.group(2) == null) {
                        unset.add(found.group(1));
                      }
                      return Matcher.quoteReplacement(value != null ? value : fallback(found));
                    });
    Target filled = written.map(fill);
    return new Expansion(filled, List.copyOf(unset), Confidences.in(filled, used));
  }

  private static String fallback(MatchResult variable) {
    return variable.group(2) == null ? variable.group() : variable.group(2);
  }

  static List<String> namesIn(Target written) {
    return written.texts().stream()
        .flatMap(text -> VARIABLE.matcher(text).results())
        .map(found -> found.group(1))
        .distinct()
        .toList();
  }
}
