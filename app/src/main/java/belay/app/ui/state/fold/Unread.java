package belay.app.ui.state.fold;

import static java.util.stream.Collectors.joining;

import belay.app.ui.markdown.Markdown;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stored reply that has not been parsed. It stands for its rows until they are needed. */
public final class Unread implements Row {
  private final String markdown;
  private volatile @Nullable String words;

  Unread(String markdown) {
    this.markdown = markdown;
  }

  List<Row> rows() {
    return Row.Prose.of(Markdown.parse(markdown));
  }

  /** The texts of its rows, one a line. They are kept for the next search. For any thread. */
  public String words() {
    String known = words;
    if (known == null) {
      known = plainRows().map(Row::text).collect(joining("\n"));
      words = known;
    }
    return known;
  }

  @Override
  public String text() {
    return plainRows().map(row -> row.separator() + row.text()).collect(joining());
  }

  @Override
  public String separator() {
    return "";
  }

  private Stream<Row> plainRows() {
    return Markdown.blocks(markdown).stream().map(Row.Prose::new);
  }
}
