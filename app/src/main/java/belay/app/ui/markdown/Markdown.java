package belay.app.ui.markdown;

import belay.app.ui.markdown.Block.Gap;
import belay.app.ui.markdown.Block.Kind;
import belay.app.ui.markdown.Block.Nesting;
import belay.core.protocol.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.task.list.items.TaskListItemMarker;
import org.commonmark.ext.task.list.items.TaskListItemsExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Flattens a Markdown text into blocks. */
public final class Markdown {
  static final Parser PARSER =
      Parser.builder()
          .extensions(
              List.of(
                  TablesExtension.create(),
                  TaskListItemsExtension.create(),
                  StrikethroughExtension.builder().requireTwoTildes(true).build()))
          .enabledBlockTypes(
              Set.of(
                  BlockQuote.class,
                  Heading.class,
                  FencedCodeBlock.class,
                  IndentedCodeBlock.class,
                  ThematicBreak.class,
                  ListBlock.class))
          .maxOpenBlockParsers(24)
          .maxInlineNesting(24)
          .includeSourceSpans(IncludeSourceSpans.BLOCKS)
          .build();

  private final List<Block> blocks = new ArrayList<>();
  private String marker = "";

  private Markdown() {}

  public static List<Block> parse(String text) {
    return new Colouring().next(blocks(text));
  }

  /** The same blocks, with their code in one colour. */
  public static List<Block> blocks(String text) {
    Markdown markdown = new Markdown();
    markdown.addChildren(PARSER.parse(text), Nesting.NONE);
    return markdown.blocks;
  }

  static List<Node> children(Node parent) {
    List<Node> children = new ArrayList<>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      children.add(node);
    }
    return children;
  }

  private void addChildren(Node parent, Nesting in) {
    for (Node node : children(parent)) {
      switch (node) {
        case Paragraph _ -> addLines(Kind.PARAGRAPH, Inlines.of(node), in);
        case Heading heading ->
            addLines(heading.getLevel() <= 2 ? Kind.TITLE : Kind.HEADING, Inlines.of(node), in);
        case ThematicBreak _ -> add(Kind.RULE, List.of(), Gap.PARAGRAPH, in);
        case FencedCodeBlock code -> addCode(code.getInfo(), plain(code.getLiteral()), in);
        case IndentedCodeBlock code -> addCode("", plain(code.getLiteral()), in);
        case TableBlock table -> addTable(Tables.rows(table), in);
        case TaskListItemMarker task -> marker = task.isChecked() ? Block.DONE : Block.TO_DO;
        case BlockQuote _ -> addChildren(node, new Nesting(in.quotes() + 1, in.lists()));
        case ListBlock list -> addList(list, new Nesting(in.quotes(), in.lists() + 1));
        default -> addChildren(node, in);
      }
    }
  }

  private void addList(ListBlock list, Nesting in) {
    int place = 0;
    for (Node item : children(list)) {
      marker =
          list instanceof OrderedList ordered
              ? (ordered.getMarkerStartNumber() + place++) + "."
              : "•";
      addChildren(item, in);
      if (!marker.isEmpty()) {
        add(Kind.PARAGRAPH, List.of(), Gap.ITEM, in);
      }
    }
  }

  private void addLines(Kind kind, List<List<Run>> lines, Nesting in) {
    Gap gap = marker.isEmpty() ? Gap.PARAGRAPH : Gap.ITEM;
    for (List<Run> line : lines) {
      add(kind, line, gap, in);
      gap = Gap.LINE;
    }
  }

  private void addTable(List<Node> rows, Nesting in) {
    List<Block.Column> columns = Tables.columns(rows);
    add(
        new Block(
            Kind.TABLE_HEAD, Tables.runs(rows.getFirst()), Gap.PARAGRAPH, in, marker, columns));
    for (Node row : rows.subList(1, rows.size())) {
      add(new Block(Kind.TABLE_ROW, Tables.runs(row), Gap.LINE, in, marker, columns));
    }
  }

  private void addCode(String language, List<List<Run>> lines, Nesting in) {
    List<Run> name = List.of(Run.PLAIN.saying(Words.headline(language, 40)));
    add(Kind.CODE_START, name, Gap.LINE, in);
    lines.forEach(line -> add(Kind.CODE, line, Gap.LINE, in));
    add(Kind.CODE_END, List.of(), Gap.NONE, in);
  }

  private static List<List<Run>> plain(String code) {
    return code.lines().map(line -> List.of(Run.PLAIN.saying(line))).toList();
  }

  private void add(Kind kind, List<Run> runs, Gap gap, Nesting in) {
    add(new Block(kind, runs, gap, in, marker, List.of()));
  }

  private void add(Block block) {
    blocks.addAll(block.pieces());
    marker = "";
  }
}
