package belay.app.ui.transcript;

import static belay.app.ui.look.Controls.elastic;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.mark;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.look.TextSize;
import belay.app.ui.look.Ticker;
import belay.app.ui.markdown.Block;
import belay.app.ui.state.fold.Row;
import belay.app.ui.state.fold.Rows;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the cells for the blocks of a reply. */
record ProseCells(Rows rows, Links links) {
  private static final int INDENT = 22;

  RowCell of(Row.Prose prose) {
    Block block = prose.block();
    return switch (block.kind()) {
      case PARAGRAPH, TITLE, HEADING -> text(block);
      case CODE -> text(block).onEnter(copying(prose));
      case TABLE_HEAD, TABLE_ROW -> {
        TableLine line = new TableLine(block, links);
        yield new RowCell(nested(block, line), line.cells.toArray(RichText[]::new));
      }
      case CODE_START -> codeHeader(prose);
      case RULE, CODE_END -> new RowCell(nested(block, new Region()));
    };
  }

  private RowCell text(Block block) {
    RichText text = new RichText(block.runs(), 0, links);
    return new RowCell(nested(block, new StackPane(text)), text);
  }

  /** Puts the bars of quotes and the marker of a list before a block. */
  private static Region nested(Block block, Region content) {
    HBox line =
        styled(new HBox(), "prose", name(block.gap()) + "-gap", name(block.kind()) + "-line");
    for (int i = 0; i < block.nesting().quotes(); i++) {
      line.getChildren().add(styled(new Region(), "quote-bar"));
    }
    mark(line, "quoted", block.nesting().quotes() > 0);
    if (block.nesting().lists() > 0) {
      Label marker = marker(block.marker());
      TextSize.follow(
          marker, scale -> marker.setMinWidth((8 + INDENT * block.nesting().lists()) * scale));
      line.getChildren().add(marker);
    }
    line.getChildren().add(Controls.flowing(styled(content, name(block.kind()))));
    return line;
  }

  private static Label marker(String text) {
    boolean done = text.equals(Block.DONE);
    if (!done && !text.equals(Block.TO_DO)) {
      return label(text, "marker");
    }
    Label box = label("", "marker", done ? "done" : "to-do");
    box.setGraphic(new FontIcon(done ? Feather.CHECK_SQUARE : Feather.SQUARE));
    box.setAccessibleText(done ? "Done" : "To do");
    return box;
  }

  private static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private RowCell codeHeader(Row.Prose start) {
    Deed copying = copying(start);
    Button copy = Controls.button("Copy", () -> {}, "quiet", "small");
    copy.setAccessibleText(copying.name());
    copy.setOnAction(
        _ -> {
          copying.action().run();
          copy.setText("Copied");
          Ticker.after(Duration.ofSeconds(2), () -> copy.setText("Copy"));
        });
    HBox header = Controls.row(elastic(label(start.block().text(), "small", "muted")), copy);
    return new RowCell(nested(start.block(), header)).onEnter(new Deed(copying.name(), copy::fire));
  }

  private Deed copying(Row.Prose part) {
    return new Deed("Copy the code", () -> Controls.copy(codeAround(part)));
  }

  /** Two blocks of code may have equal rows, so this one is sought by identity. */
  @SuppressWarnings("ReferenceEquality")
  private String codeAround(Row.Prose part) {
    int start = (int) rows.stream().takeWhile(row -> row != part).count();
    while (start < rows.size() && isCode(rows.get(start))) {
      start--;
    }
    String code =
        rows.stream()
            .skip(start + 1L)
            .takeWhile(ProseCells::isCode)
            .map(row -> row.separator() + row.text())
            .collect(Collectors.joining());
    return code.isEmpty() ? code : code.substring(1);
  }

  private static boolean isCode(Row row) {
    return row instanceof Row.Prose(Block block) && block.kind() == Block.Kind.CODE;
  }
}
