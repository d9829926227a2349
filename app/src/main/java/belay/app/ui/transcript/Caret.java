package belay.app.ui.transcript;

import belay.app.ui.look.Shortcut;
import belay.app.ui.markdown.Block;
import belay.app.ui.state.fold.Row;
import belay.app.ui.state.fold.Rows;
import belay.app.ui.transcript.Selection.Spot;
import belay.core.protocol.Words;
import java.text.BreakIterator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * The keyboard in the transcript: a caret that moves as in an editor, and Enter for what is at it.
 */
final class Caret {
  private static final double FAR = 100_000;

  private final Viewport view;
  private final Rows rows;
  private final Selector selector;
  private final Links links;
  private final Consumer<String> hint;

  /** Where the caret heads for across short lines, in the scene. */
  private @Nullable Double goal;

  Caret(Viewport view, Selector selector, Links links, Consumer<String> hint) {
    this.view = view;
    this.selector = selector;
    this.links = links;
    this.hint = hint;
    rows = view.rows;
  }

  /** Shows the caret where it was if that is in sight, and otherwise at the last row in sight. */
  void enter() {
    Selection was = selector.get();
    if (!was.equals(Selection.NONE) && view.flow.getCellIfVisible(was.caret().row()).isPresent()) {
      moveTo(was.caret(), true);
    } else {
      int last = view.cellAt(view.localToScene(0, view.getHeight())).index();
      moveTo(new Spot(beside(last, -1).orElse(0), 0), false);
    }
  }

  void pressed(KeyEvent key) {
    if (Shortcut.COPY.matches(key)) {
      selector.copy();
    } else if (Shortcut.SELECT_ALL.matches(key)) {
      selector.selectAll();
    } else if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
      act(key);
    } else if (key.getCode().isNavigationKey()) {
      move(key);
    } else {
      return;
    }
    key.consume();
  }

  /** Only with the caret on show: an Enter that was meant for the composer must open nothing. */
  private void act(KeyEvent key) {
    if (selector.isByKeys()) {
      List<Deed> deeds = deeds();
      if (!deeds.isEmpty()) {
        (key.isShiftDown() ? deeds.getLast() : deeds.getFirst()).action().run();
        sayDeeds();
      }
    }
  }

  private List<Deed> deeds() {
    RowCell cell = cell();
    return Stream.concat(
            cell.deed().stream(), cell.linkAt(spot().offset()).map(links::follow).stream())
        .toList();
  }

  private void sayDeeds() {
    List<Deed> deeds = deeds();
    String second = deeds.size() > 1 ? " · Shift+Enter: " + deeds.getLast().name() : "";
    hint.accept(deeds.isEmpty() ? "" : "Enter: " + deeds.getFirst().name() + second);
  }

  private void move(KeyEvent key) {
    KeyCode code = key.getCode();
    int way =
        EnumSet.of(
                    KeyCode.LEFT,
                    KeyCode.KP_LEFT,
                    KeyCode.UP,
                    KeyCode.KP_UP,
                    KeyCode.HOME,
                    KeyCode.PAGE_UP)
                .contains(code)
            ? -1
            : 1;
    double x =
        Objects.requireNonNullElseGet(
            selector.isByKeys() ? goal : null,
            () -> cell().boundsInScene(spot().offset()).getMinX());
    goal = null;
    Spot next =
        switch (code) {
          case HOME, END -> key.isShortcutDown() ? edge(way) : lineEnd(way);
          case LEFT, RIGHT, KP_LEFT, KP_RIGHT ->
              key.isMetaDown() ? lineEnd(way) : across(way, key.isControlDown() || key.isAltDown());
          case PAGE_UP, PAGE_DOWN -> page(way, x);
          default -> key.isMetaDown() ? edge(way) : line(way, x);
        };
    moveTo(next, key.isShiftDown());
    if (key.isShortcutDown() && code == KeyCode.END) {
      view.follow();
    }
  }

  private void moveTo(Spot next, boolean extend) {
    int way = next.row() - spot().row();
    selector.select(new Selection(extend ? selector.get().anchor() : next, next), true);
    rows.read(next.row());
    view.reveal(view.bring(next.row(), way).boundsInScene(next.offset()));
    view.flow.setAccessibleText("Transcript: " + Words.headline(rows.get(next.row()).text(), 2000));
    sayDeeds();
  }

  private Spot edge(int way) {
    return way < 0 ? new Spot(0, 0) : Spot.endOf(beside(rows.end(), -1).orElse(0));
  }

  private Spot lineEnd(int way) {
    Spot at = spot();
    return cell()
        .textAt(at.offset())
        .map(text -> new Spot(at.row(), text.offsetOn(text.lineOf(at.offset()), way * FAR)))
        .orElseGet(() -> end(at.row(), way));
  }

  private Spot across(int way, boolean word) {
    Spot at = spot();
    String text = rows.get(at.row()).text();
    int offset = Math.min(at.offset(), text.length());
    if (offset == (way < 0 ? 0 : text.length())) {
      return beside(at.row(), way).map(row -> end(row, -way)).orElse(at);
    }
    return cell().textAt(offset).isEmpty()
        ? end(at.row(), way)
        : new Spot(at.row(), step(text, offset, way, word));
  }

  /** Over one character as a reader counts them, or over a word and the spaces before it. */
  private static int step(String text, int from, int way, boolean word) {
    BreakIterator breaks =
        word ? BreakIterator.getWordInstance() : BreakIterator.getCharacterInstance();
    breaks.setText(text);
    int to = way < 0 ? breaks.preceding(from) : breaks.following(from);
    boolean blank = text.substring(Math.min(from, to), Math.max(from, to)).isBlank();
    return word && blank && to > 0 && to < text.length() ? step(text, to, way, true) : to;
  }

  private Spot line(int way, double x) {
    goal = x;
    Spot at = spot();
    RichText text = cell().textAt(at.offset()).orElse(null);
    int line = text == null ? -1 : text.lineOf(at.offset()) + way;
    if (text != null && line >= 0 && line < text.lines()) {
      return new Spot(at.row(), text.offsetOn(line, x));
    }
    return beside(at.row(), way).map(row -> entering(row, way, x)).orElse(end(at.row(), way));
  }

  private Spot entering(int row, int way, double x) {
    RowCell cell = view.bring(row, way);
    return cell.textAt(new Point2D(x, cell.boundsInScene(0).getCenterY()))
        .map(text -> new Spot(row, text.offsetOn(way < 0 ? text.lines() - 1 : 0, x)))
        .orElse(end(row, way));
  }

  private Spot page(int way, double x) {
    goal = x;
    Point2D point = new Point2D(x, cell().boundsInScene(spot().offset()).getCenterY());
    view.page(way);
    Spot there = view.cellAt(point).spotAt(point);
    return there.equals(spot()) ? edge(way) : there;
  }

  /** The next row that there is something to be at. */
  private Optional<Integer> beside(int row, int way) {
    return Stream.iterate(row + way, at -> at >= 0 && at < rows.end(), at -> at + way)
        .filter(
            at ->
                !(rows.get(at) instanceof Row.Prose(Block block)
                    && (block.kind() == Block.Kind.CODE_END || block.kind() == Block.Kind.RULE)))
        .findFirst();
  }

  private static Spot end(int row, int way) {
    return way < 0 ? new Spot(row, 0) : Spot.endOf(row);
  }

  private Spot spot() {
    return selector.get().caret();
  }

  private RowCell cell() {
    return view.bring(spot().row(), 0.5);
  }
}
