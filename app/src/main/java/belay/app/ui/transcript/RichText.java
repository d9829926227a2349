package belay.app.ui.transcript;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Emoji;
import belay.app.ui.markdown.Run;
import belay.app.ui.markdown.Target;
import belay.app.ui.syntax.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.IndexRange;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.scene.text.TextLineInfo;
import org.jspecify.annotations.Nullable;

/**
 * Styled text with its marks painted behind it. Its offsets are those of the row's text, of which a
 * table's cell shows only a part. The flow itself counts an emoji's picture as one character.
 */
final class RichText extends TextFlow {
  private record Piece(Node node, int start, int end, @Nullable Target target) {}

  private final List<Piece> pieces = new ArrayList<>();
  private final Map<String, Path> layers = new HashMap<>();
  private final Links links;
  final int start;
  final int end;
  private Marks marks = Marks.NONE;

  RichText(List<Run> runs, int start, Links links) {
    this.links = links;
    this.start = start;
    getStyleClass().add("rich-text");
    setTabSize(4);
    int at = start;
    for (Run run : runs.isEmpty() ? List.of(Run.PLAIN) : runs) {
      for (Node node : Emoji.split(run.text(), words -> text(words, run))) {
        int length =
            (node instanceof Emoji emoji ? emoji.text() : ((Text) node).getText()).length();
        pieces.add(new Piece(node, at, at + length, run.target()));
        at += length;
      }
    }
    end = at;
    getChildren().addAll(pieces.stream().map(Piece::node).toList());
    markLinks();
  }

  private static Text text(String words, Run run) {
    Text text = Controls.styled(new Text(words), "run");
    run.styles().forEach(style -> Controls.mark(text, style.name().toLowerCase(Locale.ROOT), true));
    return run.role() == Token.Role.PLAIN
        ? text
        : Controls.styled(text, "syntax", run.role().style());
  }

  private void markLinks() {
    for (Piece piece : pieces) {
      if (piece.target() != null) {
        Controls.mark(piece.node(), "link", links.leadsSomewhere(piece.target()));
      }
    }
  }

  int offsetAt(Point2D inScene) {
    return inText(getHitInfo(sceneToLocal(inScene)).getInsertionIndex());
  }

  Optional<Target> linkAt(Point2D inScene) {
    Point2D point = sceneToLocal(inScene);
    return link(
        piece ->
            getLayoutInfo()
                .getSelectionGeometry(inFlow(piece.start()), inFlow(piece.end()), false)
                .stream()
                .anyMatch(it -> it.contains(point)));
  }

  Optional<Target> linkAt(int offset) {
    return link(piece -> piece.start() <= offset && offset <= piece.end());
  }

  private Optional<Target> link(Predicate<Piece> there) {
    return pieces.stream()
        .filter(it -> it.target() != null && links.leadsSomewhere(it.target()) && there.test(it))
        .findFirst()
        .map(Piece::target);
  }

  int lines() {
    return getLayoutInfo().getTextLineCount();
  }

  int lineOf(int offset) {
    List<TextLineInfo> lines = getLayoutInfo().getTextLines(false);
    return (int) lines.stream().skip(1).filter(line -> line.start() <= inFlow(offset)).count();
  }

  /** The end of a line that wraps is the start of the next, so this stays before it. */
  int offsetOn(int line, double sceneX) {
    TextLineInfo info = getLayoutInfo().getTextLine(line, false);
    Point2D point = new Point2D(sceneToLocal(sceneX, 0).getX(), info.bounds().getMinY() + 4);
    int last = Math.max(info.start(), line < lines() - 1 ? info.end() - 1 : info.end());
    return inText(Math.clamp(getHitInfo(point).getInsertionIndex(), info.start(), last));
  }

  Bounds caretInScene(int offset) {
    Rectangle2D caret = getLayoutInfo().caretInfoAt(inFlow(offset), true).getSegmentAt(0);
    return localToScene(new BoundingBox(caret.getMinX(), caret.getMinY(), 1, caret.getHeight()));
  }

  private int inFlow(int offset) {
    int index = 0;
    for (Piece piece : pieces) {
      int covered = Math.clamp((long) offset - piece.start(), 0, piece.end() - piece.start());
      index += piece.node() instanceof Emoji ? Math.min(1, covered) : covered;
    }
    return index;
  }

  private int inText(int index) {
    int left = index;
    for (Piece piece : pieces) {
      int length = piece.node() instanceof Emoji ? 1 : piece.end() - piece.start();
      if (left < length) {
        return piece.start() + left;
      }
      left -= length;
    }
    return end;
  }

  void show(Marks fresh) {
    markLinks();
    if (!fresh.equals(marks)) {
      marks = fresh;
      paint();
    }
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    paint();
  }

  private void paint() {
    Integer caret = marks.caret();
    Finder.Match current = marks.current();
    boolean caretHere = caret != null && start <= caret && caret <= end;
    paint(
        "caret",
        caret != null && caretHere ? List.of(getCaretShape(inFlow(caret), true)) : List.of());
    paint("highlight", shapes(Stream.of(marks.selected())));
    paint("current-match", shapes(current == null ? Stream.empty() : Stream.of(current.range())));
    paint(
        "match",
        shapes(
            marks.found().stream().filter(it -> current == null || !it.equals(current.range()))));
  }

  private List<PathElement> shapes(Stream<IndexRange> ranges) {
    return ranges
        .filter(range -> range.getLength() > 0 && range.getStart() < end && range.getEnd() > start)
        .flatMap(it -> Stream.of(getRangeShape(inFlow(it.getStart()), inFlow(it.getEnd()), true)))
        .toList();
  }

  /** Most rows never have a mark, so a layer is made when it is first needed. */
  private void paint(String layer, List<PathElement> shapes) {
    if (!shapes.isEmpty() || layers.containsKey(layer)) {
      layers.computeIfAbsent(layer, this::addLayer).getElements().setAll(shapes);
    }
  }

  private Path addLayer(String name) {
    Path layer = Controls.styled(new Path(), name);
    layer.setManaged(false);
    layer.setViewOrder(name.equals("caret") ? -1 : name.equals("highlight") ? 1 : 2);
    getChildren().add(layer);
    layer.applyCss();
    return layer;
  }
}
