package belay.core.shell;

import belay.core.shell.Token.Word;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the commands in shell text, also in substitutions and in text that is given to a shell. */
public final class Invocations {
  private static final Pattern INTERPRETER =
      Pattern.compile("(ba|z|da)?sh|eval|pwsh|powershell|ssh");
  private static final Pattern EXTENSION = Pattern.compile("\\.(exe|cmd|bat)$");
  private static final int DEEPEST = 4;

  private Invocations() {}

  /** The words of each. It errs towards finding one, so it serves to ask, never to allow. */
  public static Stream<List<String>> in(String text) {
    return in(text, 0);
  }

  private static Stream<List<String>> in(String text, int depth) {
    List<Clause> clauses = Clause.split(text);
    Stream<List<String>> own =
        clauses.stream()
            .map(clause -> clause.invocation().stream().map(Word::text).toList())
            .filter(words -> !words.isEmpty());
    return depth == DEEPEST
        ? own
        : Stream.concat(
            own,
            clauses.stream().flatMap(Invocations::scripts).flatMap(inner -> in(inner, depth + 1)));
  }

  private static Stream<String> scripts(Clause clause) {
    boolean interprets =
        clause.invocation().stream()
            .anyMatch(word -> INTERPRETER.matcher(name(word.text())).matches());
    return clause.tokens().stream()
        .flatMap(
            token ->
                switch (token) {
                  case Token.Verbatim(String document) when interprets -> Stream.of(document);
                  case Word(String word, boolean literal) when literal && interprets ->
                      Stream.of(word);
                  case Word(String word, boolean literal)
                      when !literal && (interprets || word.contains("(") || word.contains("`")) ->
                      Stream.of(word.replaceAll("[$<>]\\(|[)`]", ";").replace("\"", ""));
                  default -> Stream.empty();
                });
  }

  /** A program without its folder, letter case, or the extension that Windows would add. */
  public static String name(String program) {
    String file =
        program.substring(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
    return EXTENSION.matcher(file.toLowerCase(Locale.ROOT)).replaceFirst("");
  }
}
