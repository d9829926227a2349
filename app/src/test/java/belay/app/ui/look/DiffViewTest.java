package belay.app.ui.look;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.Diff;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiffViewTest {
  private static List<String> wrapped(String text) {
    return new DiffView.Line(new Diff.Row(Diff.Kind.ADDED, 1, text), text, List.of())
        .pieces(16)
        .map(piece -> text.substring(piece.from(), piece.to()))
        .toList();
  }

  @Test
  void aLineWrapsBetweenWordsWhereItCanAndLosesNothing() {
    assertThat(wrapped("")).containsExactly("");
    assertThat(wrapped("int total = roundedUp(first, second);"))
        .containsExactly("int total = ", "roundedUp(", "first, second);");
    assertThat(wrapped("a bcdefghijklmno😀pq")).containsExactly("a bcdefghijklmno", "😀pq");
    assertThat(wrapped("a bcdefghijklmn😀pq")).containsExactly("a bcdefghijklmn😀", "pq");
  }
}
