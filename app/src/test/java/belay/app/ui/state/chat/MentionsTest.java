package belay.app.ui.state.chat;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class MentionsTest {
  @Property(seed = "1", tries = 200)
  void aPathThatIsWrittenIsReadAgain(
      @ForAll @Chars({'a', 'é', ' ', '.', '/', '@', '(', ')'}) @StringLength(min = 1, max = 8)
          String path) {
    assertThat(Mentions.in("See (" + Mentions.of(path) + "), please.")).containsExactly(path);
  }

  @Example
  void anAddressIsNoMention() {
    assertThat(Mentions.in("Write to me@example.org")).isEmpty();
    assertThat(Mentions.begun("me@exa")).isEmpty();
  }
}
