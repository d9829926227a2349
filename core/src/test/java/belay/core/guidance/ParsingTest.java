package belay.core.guidance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class ParsingTest {
  @Property(tries = 300, seed = "7")
  void frontMatterIsReadOrRefusedInWords(
      @ForAll
          @Chars({
            'a', ':', ' ', '\n', '[', '{', '"', '\'', '&', '*', '!', '-', '|', '#', '%', '\\', '?'
          })
          @StringLength(max = 40)
          String yaml) {
    try {
      assertThat(FrontMatter.of("---\nname: n\nb" + yaml + "\n---\nbody").body()).endsWith("body");
    } catch (IOException refused) {
      assertThat(refused).hasMessageStartingWith("its front matter");
    }
  }

  @Property(tries = 300, seed = "7")
  void nothingInFencedCodeIsImported(
      @ForAll @Chars({'a', '@', ' ', '\n', '`', '<', '!', '-', '.'}) @StringLength(max = 40)
          String code) {
    assertThat(Imports.in("@first\n~~~\n" + code + "\n~~~\n@last."))
        .containsExactly("first", "last");
  }
}
