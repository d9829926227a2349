package belay.app.ui.look;

import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.layout.Region;

/** Tells a part of the window when it is short of room, which larger text also brings about. */
public final class Room {
  private Room() {}

  /** The width is in pixels at the usual text size. Style sheets see the answer as :narrow. */
  public static void narrowerThan(double width, Region region, Consumer<Boolean> listener) {
    below(width, region, region.widthProperty(), "narrow", listener);
  }

  /** Likewise, as :low. */
  public static void lowerThan(double height, Region region, Consumer<Boolean> listener) {
    below(height, region, region.heightProperty(), "low", listener);
  }

  private static void below(
      double limit,
      Region region,
      ReadOnlyDoubleProperty size,
      String state,
      Consumer<Boolean> listener) {
    var below = new SimpleBooleanProperty();
    below.subscribe(
        (_, now) -> {
          Controls.mark(region, state, now);
          listener.accept(now);
        });
    Runnable measure =
        () -> below.set(size.get() > 0 && size.get() < limit * TextSize.scale(region));
    size.subscribe(measure);
    TextSize.follow(region, _ -> measure.run());
  }
}
