package belay.app.ui.markdown;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/**
 * One line of a paragraph, of a heading or of code, or one row of a table.
 *
 * @param marker the bullet or number of a list item's first block, and otherwise empty
 * @param columns those of its table, if it is in one
 */
public record Block(
    Kind kind, List<Run> runs, Gap gap, Nesting nesting, String marker, List<Column> columns) {
  /** The markers of a task list. */
  public static final String TO_DO = "[ ]";

  public static final String DONE = "[x]";

  /** Laying text out takes time by its length, so a longer line becomes several blocks. */
  static final int LONGEST = 2000;

  public enum Kind {
    PARAGRAPH,
    TITLE,
    HEADING,
    RULE,
    TABLE_HEAD,
    TABLE_ROW,
    /** Its text is the name of the language. */
    CODE_START,
    CODE,
    CODE_END
  }

  /** What parts a block from the one before it. */
  public enum Gap {
    PARAGRAPH("\n\n"),
    ITEM("\n"),
    LINE("\n"),
    NONE("");

    private final String text;

    Gap(String text) {
      this.text = text;
    }

    public String text() {
      return text;
    }
  }

  /** How many quotes and lists lie around a block. */
  public record Nesting(int quotes, int lists) {
    static final Nesting NONE = new Nesting(0, 0);
  }

  public enum Align {
    LEFT,
    CENTER,
    RIGHT
  }

  /** The width is in letters, and enough for its cells not to wrap. */
  public record Column(int width, Align align) {}

  /** A text that is not Markdown, line by line. */
  public static List<Block> plain(String text) {
    List<Block> blocks = new ArrayList<>();
    for (String line : text.lines().toList()) {
      Gap gap = blocks.isEmpty() ? Gap.PARAGRAPH : Gap.LINE;
      List<Run> runs = List.of(Run.PLAIN.saying(line));
      blocks.addAll(new Block(Kind.PARAGRAPH, runs, gap, Nesting.NONE, "", List.of()).pieces());
    }
    return blocks;
  }

  public String text() {
    return runs.stream().map(Run::text).collect(joining());
  }

  Block with(List<Run> other) {
    return new Block(kind, other, gap, nesting, marker, columns);
  }

  /** As the rest of the line that the block before it began. */
  Block continuing() {
    return new Block(kind, runs, Gap.NONE, nesting, "", columns);
  }

  /** This block in pieces of bounded length, cut after a space where there is one. */
  List<Block> pieces() {
    if (!columns.isEmpty()) {
      return text().length() <= 2 * LONGEST
          ? List.of(this)
          : new Block(Kind.PARAGRAPH, runs, gap, nesting, marker, List.of()).pieces();
    }
    List<Block> pieces = new ArrayList<>();
    List<Run> piece = new ArrayList<>();
    int room = LONGEST;
    for (Run run : runs) {
      String text = run.text();
      int from = 0;
      while (text.length() - from > room) {
        int cut = cut(text, from, from + room);
        piece.add(run.saying(text.substring(from, cut)));
        pieces.add(piece(piece, pieces.isEmpty()));
        piece.clear();
        from = cut;
        room = LONGEST;
      }
      piece.add(run.saying(text.substring(from)));
      room -= text.length() - from;
    }
    pieces.add(piece(piece, pieces.isEmpty()));
    return pieces;
  }

  static int cut(String text, int from, int limit) {
    int space = text.substring(from, limit).lastIndexOf(' ');
    if (space >= 0) {
      return from + space + 1;
    }
    return limit > from && Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
  }

  private Block piece(List<Run> some, boolean first) {
    return (first ? this : continuing()).with(List.copyOf(some));
  }
}
