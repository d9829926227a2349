package belay.app.ui.fault;

import java.util.List;
import java.util.Objects;
import javafx.collections.ObservableList;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** What the window holds: a strip, the screen under it, and at times a cover over both. */
public final class Layers {
  public final Scene scene = new Scene(new Group());

  /** It stays, whatever the screen shows, and takes no room while it is empty. */
  public final VBox strip = new VBox();

  private StackPane screen = new StackPane();
  private VBox body = new VBox();
  private StackPane root = new StackPane();

  public Layers() {
    strip.setMinHeight(Region.USE_PREF_SIZE);
    renew();
    scene
        .windowProperty()
        .flatMap(Window::showingProperty)
        .subscribe(
            (_, showing) -> {
              if (Objects.equals(showing, false)) {
                restyle();
              }
            });
  }

  /** JavaFX forgets a hidden window's styles, and would find no colours for what is added to it. */
  private void restyle() {
    root.getStyleClass().setAll(List.copyOf(root.getStyleClass()));
  }

  /** JavaFX first lays a scene out at its preferred size, and the first frame would show that. */
  public void expect(double width, double height) {
    root.setPrefSize(width, height);
  }

  public ObservableList<Node> screen() {
    return screen.getChildren();
  }

  /** Nothing under the cover can be used. */
  public void cover(Node cover) {
    uncover();
    body.setDisable(true);
    root.getChildren().add(cover);
  }

  public void uncover() {
    root.getChildren().retainAll(body);
    body.setDisable(false);
  }

  public boolean isCovered() {
    return body.isDisable();
  }

  /** Empties the screen, and replaces every node that held it. */
  void renew() {
    screen = new StackPane();
    screen.setMinSize(0, 0);

    VBox.setVgrow(screen, Priority.ALWAYS);
    body = new VBox(strip, screen);
    root = new StackPane(body);
    scene.setRoot(root);
  }
}
