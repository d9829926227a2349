package belay.app.ui.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;

/**
 * Markdown that arrives in pieces. Blocks that no later text can change are given out once and
 * forgotten. Of a paragraph, list or table that grows long, the lines so far are given out too, so
 * a piece never costs more than a few thousand characters do.
 */
public final class MarkdownStream {
  private final Colouring colouring = new Colouring();

  /** Lines that were given out, but that those after them need: a fence, or a table's head. */
  private String context = "";

  private int contextBlocks;
  private String open = "";
  private boolean midLine;
  private boolean exact = true;

  /** The blocks that a piece settled, and those after them, which replace the last step's. */
  public record Step(List<Block> settled, List<Block> open) {}

  public Step append(String piece) {
    open += piece;
    List<Block> settled = new ArrayList<>(piece.contains("\n") ? settle() : List.of());
    while (open.length() - wholeLines() > Block.LONGEST) {
      settled.addAll(breakLine());
    }
    if (wholeLines() > Block.LONGEST && !open.substring(0, wholeLines()).isBlank()) {
      exact = false;
      int lastWord = open.substring(0, wholeLines()).stripTrailing().length();
      settled.addAll(settleLines(open.indexOf('\n', lastWord) + 1));
    }
    List<Block> coloured = colouring.next(settled);
    return new Step(coloured, colouring.branch().next(blocks(open.length())));
  }

  /** False once blocks were given out that later text could have changed. */
  public boolean isExact() {
    return exact;
  }

  /** Only whole lines count: "#" is a heading until it turns out to be "#1". */
  private int wholeLines() {
    return open.lastIndexOf('\n') + 1;
  }

  private List<Block> settle() {
    String lines = context + open.substring(0, wholeLines());
    return switch (Markdown.PARSER.parse(lines).getLastChild()) {
      case null -> List.of();
      case FencedCodeBlock code when code.getClosingFenceLength() == null ->
          settleLines(wholeLines());
      case ListBlock list when standsAlone(list.getLastChild(), lines) ->
          settleBefore(list.getLastChild());
      case TableBlock table when !standsAlone(table, lines) -> List.of();
      case Node last -> settleBefore(last);
    };
  }

  private List<Block> settleBefore(Node node) {
    int cut = lineStart(node) - context.length();
    return cut < 0 ? List.of() : giveOut(blocks(cut), cut, "");
  }

  private List<Block> breakLine() {
    int cut = Block.cut(open, wholeLines(), wholeLines() + Block.LONGEST);
    open = open.substring(0, cut) + "\n" + open.substring(cut);
    List<Block> blocks = settleLines(cut + 1);
    midLine = true;
    exact = false;
    return blocks;
  }

  private List<Block> settleLines(int end) {
    return giveOut(unclosed(blocks(end)), end, contextOf(context + open.substring(0, end)));
  }

  private List<Block> giveOut(List<Block> blocks, int end, String needed) {
    open = open.substring(end);
    context = needed;
    contextBlocks = unclosed(Markdown.blocks(needed)).size();
    midLine &= blocks.isEmpty();
    return blocks;
  }

  /** The first line of each block that the last line lies in, and that last line. */
  private static String contextOf(String lines) {
    Set<Integer> starts = new TreeSet<>(Set.of(lines.lastIndexOf('\n', lines.length() - 2) + 1));
    Node node = Markdown.PARSER.parse(lines).getLastChild();
    for (; node instanceof org.commonmark.node.Block; node = node.getLastChild()) {
      if (!(node instanceof ListBlock)) {
        node.getSourceSpans().stream()
            .limit(node instanceof TableBlock ? Tables.MEASURED + 1 : 1)
            .forEach(span -> starts.add(lines.lastIndexOf('\n', span.getInputIndex() - 1) + 1));
      }
    }
    return starts.stream()
        .map(start -> lines.substring(start, lines.indexOf('\n', start) + 1))
        .collect(Collectors.joining());
  }

  /** More code may follow, so its end is not among what is given out. */
  private static List<Block> unclosed(List<Block> blocks) {
    boolean code = !blocks.isEmpty() && blocks.getLast().kind() == Block.Kind.CODE_END;
    return code ? blocks.subList(0, blocks.size() - 1) : blocks;
  }

  /**
   * Without what comes before it, an item of "1. 1. 1." loses its number, and an indented table is
   * code.
   */
  private static boolean standsAlone(Node item, String lines) {
    List<Block> alone = Markdown.blocks(lines.substring(lineStart(item)));
    List<Block> all = Markdown.blocks(lines);
    return alone.equals(all.subList(Math.max(0, all.size() - alone.size()), all.size()));
  }

  private static int lineStart(Node node) {
    SourceSpan first = node.getSourceSpans().getFirst();
    return first.getInputIndex() - first.getColumnIndex();
  }

  /** What is not yet given out, up to an offset in the open text. */
  private List<Block> blocks(int end) {
    List<Block> all = Markdown.blocks(context + open.substring(0, end));
    List<Block> fresh =
        new ArrayList<>(all.subList(Math.min(contextBlocks, all.size()), all.size()));
    if (midLine && !fresh.isEmpty()) {
      fresh.set(0, fresh.getFirst().continuing());
    }
    return fresh;
  }
}
