package belay.core.workspace.names;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class FileNamesTest {
  @Property(seed = "1", tries = 300)
  void aPathMatchesExactlyIfItHasTheLettersInOrder(
      @ForAll @Chars({'a', 'B', '/', ' ', '.'}) @StringLength(min = 1, max = 12) String path,
      @ForAll @Chars({'A', 'b', '/', ' ', '.'}) @StringLength(max = 4) String letters) {
    String inOrder =
        letters
            .chars()
            .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
            .collect(Collectors.joining(".*", "(?i).*", ".*"));
    assertThat(FileNames.best(List.of(Candidate.of(path)), letters))
        .hasSize(path.matches(inOrder) ? 1 : 0);
  }
}
