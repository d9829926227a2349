package belay.app.ui.look;

import belay.app.ui.state.chat.Chat;
import java.time.Duration;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.stage.Window;

/** Keeps what is hidden at first out of the first frame: JavaFX styles and lays out all of it. */
public final class Latecomer {
  private static final Duration WAIT = Duration.ofMillis(400);

  private Latecomer() {}

  /**
   * Returns the node if a window is on show, or the conversation may need it at once. Otherwise
   * returns a stand-in for a {@link Pane}, whose place the node takes when it is made visible, or
   * else a moment later.
   */
  public static Node of(Chat chat, Node node) {
    if (!chat.isNew() || !Window.getWindows().isEmpty()) {
      return node;
    }
    Region standIn = new Region();
    Controls.show(standIn, false);
    Runnable arrive =
        () -> {
          if (standIn.getParent() instanceof Pane pane) {
            pane.getChildren().set(pane.getChildren().indexOf(standIn), node);
          }
        };
    node.visibleProperty()
        .subscribe(
            (_, visible) -> {
              if (visible) {
                arrive.run();
              }
            });
    // Counted from the end of the work that shows the window.
    Platform.runLater(() -> Ticker.after(WAIT, arrive));
    return standIn;
  }
}
