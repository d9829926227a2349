package belay.core.shell;

import belay.core.shell.Token.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The small changes that a model makes when it tries a command again. */
final class Trimmings {
  private static final Pattern FILTER =
      Pattern.compile(
          "tail|head|e?grep|rg|tee|cat|less|(?i)findstr|select(-object|-string)?|tee-object|out-(string|host)");

  private static final Pattern SHELL = Pattern.compile("(?s)(\\S*/)?(ba|z)?sh -l?c .*");
  private static final Pattern PREAMBLE = Pattern.compile("set [-+].*|exit( \\d+)?");
  private static final Pattern STATUS = Pattern.compile("\\$[?!]|PIPESTATUS|LASTEXITCODE");

  private Trimmings() {}

  /** The inside of a command that is wholly in brackets, or wholly an argument of a shell. */
  static List<Clause> unwrapped(List<Clause> clauses) {
    List<Clause> kept = withoutTail(clauses);
    if (kept.size() == 1 && SHELL.matcher(kept.getFirst().words()).matches()) {
      List<Word> words = kept.getFirst().invocation();
      return words.size() == 3
              && words.getLast().literal()
              && !clauses.getFirst().then().equals("&")
          ? Clause.split(words.getLast().text())
          : clauses;
    }
    boolean bracketed =
        clauses.size() > 1
            && clauses.getFirst().equals(new Clause(List.of(), "("))
            && clauses.getLast().then().equals(")")
            && clauses.stream().filter(clause -> clause.then().equals(")")).count() == 1;
    return bracketed ? clauses.subList(1, clauses.size()) : clauses;
  }

  /** A comment, shell options, or the way out if a {@code cd} fails. */
  static boolean isPreamble(Clause clause) {
    return clause.then().equals(";")
        && (clause.tokens().stream().allMatch(Token.Verbatim.class::isInstance)
            || PREAMBLE.matcher(clause.words()).matches());
  }

  /**
   * Wrappers such as {@code nohup} go only from a lone pipeline: in a longer text they are meant.
   */
  static List<Clause> removeFrom(List<Clause> clauses) {
    List<Clause> kept = withoutTail(clauses);
    List<Clause> bare = new ArrayList<>();
    for (Clause clause : kept) {
      boolean last = bare.size() == kept.size() - 1;
      boolean lone =
          bare.isEmpty() && kept.subList(0, kept.size() - 1).stream().allMatch(Trimmings::pipes);
      bare.add(
          new Clause(
              (lone ? clause.bare() : clause.withoutOutput()).tokens(), last ? "" : clause.then()));
    }
    return bare;
  }

  private static List<Clause> withoutTail(List<Clause> clauses) {
    Set<Word> logs =
        clauses.stream()
            .flatMap(clause -> clause.tokens().stream())
            .flatMap(
                token ->
                    token instanceof Token.Redirection to && to.operator().endsWith(">")
                        ? Stream.of(to.target())
                        : Stream.empty())
            .collect(Collectors.toSet());
    int end = clauses.size();
    while (end > 1 && onlyLooks(clauses.get(end - 1), clauses.get(end - 2), logs)) {
      end--;
    }
    return clauses.subList(0, end);
  }

  /** Whether the clause only filters, shows or ignores what came of those before it. */
  private static boolean onlyLooks(Clause clause, Clause before, Set<Word> logs) {
    if (FILTER.matcher(clause.program()).matches()) {
      return pipes(before) || clause.invocation().stream().anyMatch(logs::contains);
    }
    return (before.then().equals("||") && clause.words().equals("true"))
        || (clause.program().equals("echo") && STATUS.matcher(clause.words()).find());
  }

  private static boolean pipes(Clause clause) {
    return clause.then().equals("|") || clause.then().equals("|&");
  }
}
