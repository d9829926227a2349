package belay.app.ui.markdown;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Node;

/** Reads a table, so that each of its rows can be laid out without the others. */
final class Tables {
  /** So many rows decide the widths, which then stay put however long the table grows. */
  static final int MEASURED = 16;

  /** Widths come in steps, so that not every letter that streams in moves the columns. */
  private static final List<Integer> WIDTHS = List.of(3, 6, 10, 16, 24, 36, 54, 80);

  private Tables() {}

  /** The head first. */
  static List<Node> rows(TableBlock table) {
    return Markdown.children(table).stream()
        .flatMap(section -> Markdown.children(section).stream())
        .toList();
  }

  static List<Block.Column> columns(List<Node> rows) {
    List<List<Node>> measured = rows.stream().limit(MEASURED).map(Markdown::children).toList();
    return IntStream.range(0, measured.getFirst().size())
        .mapToObj(i -> column(measured.stream().map(cells -> cells.get(i)).toList()))
        .toList();
  }

  private static Block.Column column(List<Node> cells) {
    int longest = cells.stream().mapToInt(Tables::length).max().orElse(0);
    return new Block.Column(
        WIDTHS.stream().filter(width -> width >= longest).findFirst().orElse(WIDTHS.getLast()),
        switch (((TableCell) cells.getFirst()).getAlignment()) {
          case null -> Block.Align.LEFT;
          case LEFT -> Block.Align.LEFT;
          case CENTER -> Block.Align.CENTER;
          case RIGHT -> Block.Align.RIGHT;
        });
  }

  /** Chinese characters and emoji take the room of two letters. */
  private static int length(Node cell) {
    return inside(cell)
        .flatMapToInt(run -> run.text().codePoints())
        .map(point -> point < 0x2300 ? 1 : 2)
        .sum();
  }

  static List<Run> runs(Node row) {
    return Markdown.children(row).stream()
        .flatMap(cell -> Stream.concat(Stream.of(Run.CELL_BREAK), inside(cell)))
        .skip(1)
        .toList();
  }

  private static Stream<Run> inside(Node cell) {
    return Inlines.of(cell).stream()
        .flatMap(List::stream)
        .map(run -> run.saying(run.text().replace('\t', ' ')));
  }
}
