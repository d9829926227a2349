package belay.app.ui.look;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.settings.Preferences;
import java.util.Base64;
import java.util.function.DoubleConsumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.Scene;

/** The size of text in a scene. Style sheets follow it through em, and code through this class. */
public final class TextSize {
  private TextSize() {}

  /** 1 at the usual size, and outside a scene. */
  public static double scale(Node node) {
    return node.getScene() == null ? 1 : scale(node.getScene()).get();
  }

  /** Tells the scale now, and whenever it changes. */
  public static void follow(Node node, DoubleConsumer listener) {
    listener.accept(scale(node));
    Controls.whileShown(
        node, () -> scale(node.getScene()).subscribe(it -> listener.accept(it.doubleValue())));
  }

  /** Returns the style sheet that gives this size. */
  static String set(Scene scene, int size) {
    scale(scene).set((double) size / Preferences.DEFAULT.textSize());
    // An icon is a font of its own size, so in em it would grow at every pass.
    String rules =
        ".root { -fx-font-size: %spx; } .ikonli-font-icon { -fx-icon-size: %s; }"
            .formatted(size, size + 1);
    return "data:text/css;base64," + Base64.getEncoder().encodeToString(rules.getBytes(UTF_8));
  }

  private static DoubleProperty scale(Scene scene) {
    return (DoubleProperty)
        scene.getProperties().computeIfAbsent(TextSize.class, _ -> new SimpleDoubleProperty(1));
  }
}
