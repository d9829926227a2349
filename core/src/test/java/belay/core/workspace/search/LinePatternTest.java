package belay.core.workspace.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Cancellation;
import belay.core.text.Regex;
import belay.core.workspace.text.Blocks;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LinePatternTest {
  private static final List<String> SYNTAX =
      words(
          """
          a a a b b b ab aab abab bbaabb A k é 😀 . . \\. \\w \\W \\s \\S \\d \\b \\B ^ $ | | \\1 \\t
          [ab] [^a] [a-k] [é.] []a] [^]a] [a[b]] [\\w&&[^a]] [\\s\\]] \\x61 \\xE9 \\p{L} \\u0061 \\Qa.\\E
          (?i) (?-i) (?s) (?x) (?U) (?=a) (?!a) (?<=b) (?<!^) \\z ] } ? * + + +? *+ {2} {0} {1,2} {3,}
          """);
  private static final List<String> OPENINGS = words("( ( ( (?: (?i: (?> (?=");
  private static final List<String> PIECES =
      List.of("a a a a b b b ab A B k K \u212A é É 😀 . 1 ] \t \n \n \r\n \r".split(" "));

  private static List<String> words(String text) {
    return List.of(text.strip().split("\\s+"));
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String regex(Random random, int depth) {
    var regex = new StringBuilder();
    for (int parts = 1 + random.nextInt(5); parts > 0; parts--) {
      regex.append(
          depth < 2 && random.nextInt(6) == 0
              ? pick(random, OPENINGS) + regex(random, depth + 1) + ")"
              : pick(random, SYNTAX));
    }
    return regex.toString();
  }

  @Property(seed = "1", tries = 3_000)
  void theSieveLosesNoLineThatJavaMatches(@ForAll Random random) throws IOException {
    String regex = regex(random, 0);
    var text = new StringBuilder();
    for (int i = 0; i < 600; i++) {
      text.append(pick(random, random.nextBoolean() ? PIECES : List.of("a", "b")));
    }
    try {
      check(regex, text.toString(), 8 + random.nextInt(300));
    } catch (PatternSyntaxException | Regex.TooSlow _) {
      // Some of what is thrown together is no use as a pattern.
    }
  }

  @Example
  void hundredsOfAlternativesShareTheSieve() throws IOException {
    List<String> numbers = IntStream.range(10_000, 12_000).mapToObj(n -> "n" + n).toList();
    String every7th =
        String.join("|", IntStream.range(0, 280).mapToObj(i -> numbers.get(i * 7)).toList());
    assertThat(check(every7th, String.join("\n", numbers), 1_000)).isEqualTo(280);
  }

  @Example
  void ordinaryPatternsHaveAClue() {
    for (String regex :
        words("foo (?i)foo|bar \\bclass\\s+\\w+Test ^#if(def)? a.*long [A-Z]{4}_\\d")) {
      assertThat(Sieve.cost(Clues.to(LinePattern.compile(regex)))).as(regex).isLessThan(1);
    }
  }

  private static int check(String regex, String text, int buffer) throws IOException {
    Pattern pattern = LinePattern.compile(regex);
    var blocks = new Blocks(new ByteArrayInputStream(text.getBytes(UTF_8)), new byte[buffer]);
    var hits = new LinePattern(Regex.of(regex)).hits(blocks, 10_000, new Cancellation());
    List<String> lines = text.lines().toList();
    assertThat(hits)
        .as(regex)
        .isEqualTo(
            IntStream.range(0, lines.size())
                .filter(i -> pattern.matcher(lines.get(i)).find())
                .mapToObj(i -> new LinePattern.Hit(i + 1, lines.get(i)))
                .toList());
    return hits.size();
  }
}
