package belay.app.ui.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.ui.markdown.Block.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class MarkdownTest {
  @Test
  void listsNestAndCount() {
    assertThat(Markdown.parse("3. a\n3. b\n   - c\n\n> d"))
        .map(it -> it.marker() + it.text() + it.nesting().lists() + it.nesting().quotes())
        .containsExactly("3.a10", "4.b10", "•c20", "d01");
  }

  @Test
  void codeIsOneBlockALine() {
    assertThat(Markdown.parse("```java\r\nint *a*;\r\n\r\nb\r\n```"))
        .map(it -> it.kind() + ":" + it.text())
        .containsExactly("CODE_START:java", "CODE:int *a*;", "CODE:", "CODE:b", "CODE_END:");
  }

  @Test
  void theRowsOfATableShareItsColumns() {
    List<Block> rows = Markdown.parse("| Name | N |\n|-|-:|\n| `a` | 1\t0 |\n| much longer |");
    assertThat(rows).map(Block::text).containsExactly("Name\tN", "a\t1 0", "much longer\t");
    assertThat(rows)
        .map(Block::columns)
        .containsOnly(
            List.of(
                new Block.Column(16, Block.Align.LEFT), new Block.Column(3, Block.Align.RIGHT)));
  }

  @Test
  void tasksHaveBoxes() {
    assertThat(Markdown.parse("- [x] done\n- [ ] open\n- [link] no"))
        .map(it -> it.marker() + it.text())
        .containsExactly("[x]done", "[ ]open", "•[link] no");
  }

  @Test
  void commentsAndStringsKeepTheirColourOverLines() {
    assertThat(roles("```java\n/* a\n\nint b */\nint\n```"))
        .containsExactly("COMMENT", "COMMENT", "KEYWORD");
    assertThat(roles("```py title=x\n\"\"\"a\nif\n\"\"\"\nif\n```"))
        .containsExactly("STRING", "STRING", "STRING", "KEYWORD");
    assertThat(roles("```js\n`a\nif\n`\nif\n```"))
        .containsExactly("STRING", "STRING", "STRING", "KEYWORD");
    assertThat(roles("```c\n/* never closed\n```\n```c\nint\n```"))
        .containsExactly("COMMENT", "KEYWORD");
  }

  private static List<String> roles(String text) {
    return Markdown.parse(text).stream()
        .filter(it -> it.kind() == Kind.CODE)
        .flatMap(it -> it.runs().stream())
        .map(it -> it.role().name())
        .toList();
  }

  @Test
  void aFileIsNamedWithItsLineInAllTheUsualWays() {
    for (String text :
        List.of(
            "`my/a b.py:12`",
            "`my/a b.py:12:4`",
            "`my/a b.py:12-20`",
            "[x](my/a%20b.py#L12)",
            "[`x`](<my/a b.py#L12-L20>)")) {
      assertThat(Markdown.parse(text).getFirst().runs())
          .map(Run::target)
          .containsExactly(new Target.File("my/a b.py", 12));
    }
  }

  @Test
  void htmlStaysText() {
    assertThat(Markdown.parse("<script>alert(1)</script> <b>x</b>"))
        .map(Block::text)
        .containsExactly("<script>alert(1)</script> <b>x</b>");
  }

  @Test
  void onlyHttpAddressesLeadToTheWeb() {
    String text =
        "[a](https://a.test/x) [b](file:///etc/passwd) [c](javascript:x) ![d](http://d.test/d.png)"
            + " (see http://localhost:3000/e).";
    assertThat(Markdown.parse(text).getFirst().runs())
        .filteredOn(it -> it.target() instanceof Target.Web)
        .map(it -> ((Target.Web) it.target()).address())
        .containsExactly("https://a.test/x", "http://d.test/d.png", "http://localhost:3000/e");
  }

  @Test
  void aHugeLineIsCutUpAndLosesNothing() {
    for (String line : List.of("word ".repeat(20_000) + "end", "a" + "😀".repeat(20_000))) {
      List<String> pieces = Markdown.parse(line).stream().map(Block::text).toList();
      assertThat(String.join("", pieces)).isEqualTo(line);
      assertThat(pieces)
          .allMatch(it -> it.length() <= 2000 && !Character.isLowSurrogate(it.charAt(0)));
    }
  }

  @Test
  void deepNestingDoesNotOverflowTheStack() {
    String text = ">".repeat(20_000) + "*".repeat(20_000) + "deep" + "*".repeat(20_000);
    assertThat(String.join("", Markdown.parse(text).stream().map(Block::text).toList()))
        .contains("deep");
  }

  @Test
  void aLongMessageLeavesLittleOpen() {
    for (String start : List.of("", "```\n")) {
      for (String line : List.of("text\n\n", "- item\n", "%d. item\n")) {
        MarkdownStream stream = new MarkdownStream();
        stream.append(start);
        for (int i = 1; i < 200; i++) {
          assertThat(stream.append(line.formatted(i)).open()).hasSizeLessThan(3);
        }
      }
    }
  }

  @Test
  void aHugeParagraphTableQuoteOrItemLeavesLittleOpenAndLosesNothing() {
    Map.of(
            "", "word%d ",
            "first\n", "line %d\n",
            "> quote\n", "> line %d\n",
            "| a | b |\n|-|-|\n", "| %d | x |\n",
            "- item\n", "  - inner %d\n",
            "1. item\n   ```java\n", "   int a%d;\n",
            "```\n", "word%d ")
        .forEach(
            (start, part) -> {
              MarkdownStream stream = new MarkdownStream();
              StringBuilder text = new StringBuilder(start);
              MarkdownStream.Step step = stream.append(start);
              List<Block> blocks = new ArrayList<>(step.settled());
              for (int i = 0; i < 1500; i += 3) {
                String piece = part.formatted(i) + part.formatted(i + 1) + part.formatted(i + 2);
                text.append(piece);
                step = stream.append(piece);
                blocks.addAll(step.settled());
                assertThat(step.open().stream().mapToInt(it -> it.text().length()).sum())
                    .isLessThan(2100);
              }
              blocks.addAll(step.open());
              assertThat(outline(blocks)).isEqualTo(outline(Markdown.parse(text.toString())));
            });
  }

  private static List<String> outline(List<Block> blocks) {
    return blocks.stream()
        .map(
            it ->
                ""
                    + it.kind()
                    + it.gap()
                    + it.nesting()
                    + it.marker()
                    + it.columns()
                    + it.text().strip())
        .toList();
  }

  @Test
  void aTableThatBeginsIndentedInAParagraphStaysOne() {
    String text = "|\n    |\n-|\n";
    MarkdownStream.Step step = new MarkdownStream().append(text);
    assertThat(Stream.concat(step.settled().stream(), step.open().stream()))
        .isEqualTo(Markdown.parse(text));
  }

  @Property(seed = "1", tries = 1500)
  void anyChunkingGivesTheSameAsTheWhole(@ForAll("texts") String text, @ForAll Random random) {
    MarkdownStream stream = new MarkdownStream();
    List<Block> settled = new ArrayList<>();
    for (int at = 0; at < text.length(); ) {
      int end = Math.min(text.length(), at + 1 + random.nextInt(random.nextBoolean() ? 3 : 30));
      MarkdownStream.Step step = stream.append(text.substring(at, end));
      settled.addAll(step.settled());
      at = end;
      assertThat(Stream.concat(settled.stream(), step.open().stream()))
          .isEqualTo(Markdown.parse(text.substring(0, end)));
    }
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "\n",
            "\n",
            "\n\n",
            "\r\n",
            "word",
            " ",
            "  ",
            "    ",
            "\t",
            "# ",
            "#",
            "- ",
            "* ",
            "1. ",
            "2. ",
            "> ",
            "```",
            "\n```\n",
            "~~~",
            "\n```java\n",
            "/*",
            "*/",
            "- [x] ",
            "`",
            "**",
            "_",
            "---",
            "===",
            "| a | b |\n",
            "|-|-|\n",
            "[a](http://a.test)",
            "<b>",
            "\\")
        .list()
        .ofMaxSize(40)
        .map(parts -> String.join("", parts));
  }
}
