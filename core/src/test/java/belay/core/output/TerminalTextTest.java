package belay.core.output;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.Line;
import belay.core.protocol.Line.Colour;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTextTest {
  private static String raw(String written) {
    return written.replace("^", "\u001b").translateEscapes();
  }

  @Test
  void aLineThatIsErasedAgainAndAgainKeepsItsLastWord() {
    assertThat(TerminalText.plain("a\033[2Kb\033[1K".repeat(100_000) + "end"))
        .isEqualTo(" ".repeat(200_000) + "end");
    assertThat(TerminalText.plain("abc\033[1K\rxy\033[2K\033[2Cz")).isEqualTo("    z");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a\\r\\nb                                  | a\\nb
      10%\\r55%\\r100%                          | 100%
      downloading\\r^[Kdone                     | done
      -\\b\\\\\\b/                              | /
      a 1\\nb 1\\n^[2A^[2Ka 2\\n^[2Kb 2\\n      | a 2\\nb 2\\n
      ^]0;title\\007^]8;;http://x^\\\\link^]8;;^\\\\ | link
      ^[?25l^(B^=shown^[?25h                    | shown
      old^[2J^[Hnew                             | old\\nnew
      a^[3Cb                                    | a   b
      ^]never closed\\nnext                     | \\nnext
      """)
  void outputReadsAsItsLastState(String written, String shown) {
    assertThat(TerminalText.plain(raw(written))).isEqualTo(raw(shown));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      31 | RED
      1;92 | GREEN
      90 | GREY
      2 | GREY
      37 | DEFAULT
      31;0 | DEFAULT
      48;5;31 | DEFAULT
      48;2;1;31;1;34 | BLUE
      38;5;196 | RED
      38;2;240;200;20 | YELLOW
      38:2::20:200:200 | CYAN
      """)
  void coloursMapToTheThemes(String parameters, Colour colour) {
    assertThat(TerminalText.line(raw("^[" + parameters + "mx"), 80).spans())
        .extracting(Line.Span::colour)
        .containsExactly(colour);
  }
}
