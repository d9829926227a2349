package belay.app.ui.transcript;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class PhraseTest {
  @Test
  void itOverlooksCaseGapsAndEmphasisButNothingElse() {
    assertThat("No value `Äx`\n\tin **this** scope")
        .containsPattern(Phrase.pattern("value äx in this s"));
    assertThat("value x").doesNotContainPattern(Phrase.pattern("value `x`"));
    assertThat("a * b").doesNotContainPattern(Phrase.pattern("a b"));
  }

  @Test
  void bannersAndPastesAreNoTrouble() {
    assertThat("*".repeat(200)).doesNotContainPattern(Phrase.pattern("*".repeat(80) + " failed"));
    assertThat("a ".repeat(100_000)).containsPattern(Phrase.pattern("a ".repeat(100_000)));
  }

  @Property(seed = "1", tries = 300)
  void aTextFindsItself(
      @ForAll @Chars({'a', ' ', '\n', '`', '*', '\\', 'E', '$', '.'}) @StringLength(max = 12)
          String text) {
    assertThat(text).matches(Phrase.pattern(text));
  }
}
