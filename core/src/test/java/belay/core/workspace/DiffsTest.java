package belay.core.workspace;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.Diff;
import belay.core.workspace.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DiffsTest {
  @Provide
  Arbitrary<List<String>> lines() {
    return Arbitraries.of("a", "a", "a", "b", "c").list().ofMaxSize(25);
  }

  @Property(seed = "1")
  void aDiffTurnsTheOldTextIntoTheNew(
      @ForAll("lines") List<String> before, @ForAll("lines") List<String> after) {
    Diff diff = Diffs.between(String.join("\n", before), String.join("\n", after));
    List<String> patched = new ArrayList<>(before);
    for (Diff.Row row : diff.rows().reversed()) {
      if (row.kind() == Diff.Kind.REMOVED) {
        assertThat(patched.remove(row.number() - 1)).isEqualTo(row.text());
      }
    }
    diff.rows().stream()
        .filter(row -> row.kind() == Diff.Kind.ADDED)
        .forEach(row -> patched.add(row.number() - 1, row.text()));
    assertThat(patched).isEqualTo(after);
    assertThat(diff.rows())
        .filteredOn(row -> row.kind() == Diff.Kind.CONTEXT)
        .allMatch(row -> after.get(row.number() - 1).equals(row.text()));
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("ab\r\n").ofMaxLength(40);
  }

  @Property(seed = "2", tries = 2000)
  void aChangeAmidMixedLineEndsHasItsNumbersAndItsContext(
      @ForAll("texts") String above, @ForAll("texts") String added, @ForAll("texts") String below) {
    List<String> before = Lines.split(above + below + ".");
    List<String> after = Lines.split(above + added + below + ".");
    List<Diff.Row> rows = Diffs.between(String.join("", before), String.join("", after)).rows();
    assertThat(rows.isEmpty()).isEqualTo(added.isEmpty());
    for (Diff.Row row : rows) {
      List<String> lines = row.kind() == Diff.Kind.REMOVED ? before : after;
      assertThat(row.text())
          .isEqualTo(row.kind() == Diff.Kind.GAP ? "" : Lines.body(lines.get(row.number() - 1)));
    }
    if (!rows.isEmpty()) {
      assertThat(rows.getFirst().number() == 1 || context(rows) == 2).isTrue();
      assertThat(rows.getLast().text().endsWith(".") || context(rows.reversed()) == 2).isTrue();
    }
  }

  private static long context(List<Diff.Row> rows) {
    return rows.stream().takeWhile(row -> row.kind() == Diff.Kind.CONTEXT).count();
  }

  @Example
  void manyChangesInALongFileStaySeparate() {
    String before = IntStream.range(0, 50_000).mapToObj(n -> n + "\n").collect(joining());
    Diff diff = Diffs.between(before, before.replace("0\n", "0!\n"));
    assertThat(List.of(diff.added(), diff.removed())).containsExactly(5_000, 5_000);
  }

  @Example
  void aShuffledFileReadsAsReplaced() {
    List<String> lines = IntStream.range(0, 50_000).mapToObj(n -> n + "\n").toList();
    Diff diff = Diffs.between(String.join("", lines), String.join("", lines.reversed()));
    assertThat(diff.added()).isEqualTo(50_000);
  }

  @Example
  void aChangedLineEndShows() {
    assertThat(Diffs.between("a\r\nb", "a\nb\n").added()).isEqualTo(2);
  }
}
