package belay.app.ui.transcript;

import belay.app.ui.look.TextSize;
import belay.app.ui.markdown.Block;
import belay.app.ui.markdown.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import javafx.scene.text.TextAlignment;

/**
 * One row of a table. Its widths depend only on the columns and the room, so the rows line up.
 * Cells wrap, and columns that would be too narrow to read go on in a band below the others.
 */
final class TableLine extends Region {
  /** In pixels at the usual text size. */
  private static final double LETTER = 8;

  private static final double GUTTER = 24;
  private static final double NARROWEST = 76;

  private final List<Block.Column> columns;
  final List<RichText> cells = new ArrayList<>();

  TableLine(Block block, Links links) {
    columns = block.columns();
    List<Run> rest = block.runs();
    for (Block.Column column : columns) {
      List<Run> runs = rest.stream().takeWhile(run -> !run.equals(Run.CELL_BREAK)).toList();
      RichText cell = new RichText(runs, cells.isEmpty() ? 0 : cells.getLast().end + 1, links);
      cell.setTextAlignment(TextAlignment.valueOf(column.align().name()));
      cells.add(cell);
      rest = rest.subList(Math.min(rest.size(), runs.size() + 1), rest.size());
    }
    getChildren().addAll(cells);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    return arrange(width < 0 ? getPrefWidth() : width, false);
  }

  @Override
  protected void layoutChildren() {
    arrange(getWidth(), true);
  }

  /** Returns the height. */
  private double arrange(double width, boolean place) {
    double room = width - snappedLeftInset() - snappedRightInset();
    int fitting = Math.max(1, (int) (room / (NARROWEST * TextSize.scale(this))));
    int perBand = Math.ceilDiv(cells.size(), Math.ceilDiv(cells.size(), fitting));
    double[] widths = perBand == cells.size() ? share(room) : even(perBand, room);
    double y = snappedTopInset();
    for (int first = 0; first < cells.size(); first += perBand) {
      double x = snappedLeftInset();
      double height = 0;
      for (int i = 0; i < Math.min(perBand, cells.size() - first); i++) {
        RichText cell = cells.get(first + i);
        double tall = snapSizeY(cell.prefHeight(widths[i]));
        if (place) {
          cell.resizeRelocate(x, y, widths[i], tall);
        }
        x += widths[i];
        height = Math.max(height, tall);
      }
      y += height;
    }
    return y + snappedBottomInset();
  }

  private static double[] even(int count, double room) {
    return DoubleStream.generate(() -> Math.floor(room / count)).limit(count).toArray();
  }

  /** Narrow columns get what they want and wide ones share the rest. What is over goes to all. */
  private double[] share(double room) {
    double[] wants =
        columns.stream()
            .mapToDouble(it -> (it.width() * LETTER + GUTTER) * TextSize.scale(this))
            .toArray();
    double[] rising = Arrays.stream(wants).sorted().toArray();
    double left = room;
    int narrow = 0;
    while (narrow < rising.length - 1 && rising[narrow] <= left / (rising.length - narrow)) {
      left -= rising[narrow++];
    }
    double most = left / (rising.length - narrow);
    double stretch = Math.max(1, room / Arrays.stream(wants).sum());
    return Arrays.stream(wants).map(want -> Math.floor(Math.min(want, most) * stretch)).toArray();
  }
}
