package belay.app.ui.look;

import belay.core.protocol.Line;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The last lines of a job's output, in their colours. A long line is cut off, not wrapped. */
public final class Tail extends StackPane {
  private static final int COLUMNS = 200;

  private final int most;
  private final VBox box = new VBox();
  private List<Line> shown = List.of();

  public Tail(int most) {
    this.most = most;
    getStyleClass().addAll("well", "tail");
    getChildren().add(box);
    box.setMinWidth(0);
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(box.widthProperty());
    clip.heightProperty().bind(box.heightProperty());
    box.setClip(clip);
    Controls.show(this, false);
  }

  public void show(List<Line> lines) {
    List<Line> last = lines.subList(Math.max(0, lines.size() - most), lines.size());
    if (!last.equals(shown)) {
      shown = last;
      resize(box, last.size(), Tail::emptyLine);
      for (int i = 0; i < last.size(); i++) {
        draw(last.get(i), (HBox) box.getChildren().get(i));
      }
      Controls.show(this, !last.isEmpty());
    }
  }

  private static HBox emptyLine() {
    HBox spans = Controls.styled(new HBox(), "tail-line");
    spans.setMinWidth(0);
    return spans;
  }

  private static void draw(Line line, HBox texts) {
    List<Line.Span> spans = line.spans().subList(0, Math.min(COLUMNS, line.spans().size()));
    resize(texts, spans.size(), Text::new);
    int room = COLUMNS;
    for (int i = 0; i < spans.size(); i++) {
      Line.Span span = spans.get(i);
      Text text = (Text) texts.getChildren().get(i);
      text.setText(span.text().substring(0, Math.clamp(room, 0, span.text().length())));
      List<String> classes = List.of("ansi", span.colour().name().toLowerCase(Locale.ROOT));
      if (!classes.equals(text.getStyleClass())) {
        text.getStyleClass().setAll(classes);
      }
      Controls.mark(text, "bold", span.bold());
      room -= span.text().length();
    }
  }

  /** Nodes are used again, since to style new ones would be most of what a flood costs. */
  private static void resize(Pane parent, int size, Supplier<Node> maker) {
    ObservableList<Node> children = parent.getChildren();
    if (children.size() > size) {
      children.remove(size, children.size());
    }
    while (children.size() < size) {
      children.add(maker.get());
    }
  }
}
