package belay.app.ui.look;

import belay.app.ui.state.fold.Mark;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Arc;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A state as a shape and a colour. The ring of a running job stands still, to cost nothing. */
public final class MarkIcon extends StackPane {
  private @Nullable Mark shown;

  public MarkIcon(Mark mark) {
    getStyleClass().add("mark-icon");
    show(mark);
  }

  public void show(Mark mark) {
    if (mark == shown) {
      return;
    }
    shown = mark;
    getChildren()
        .setAll(
            switch (mark) {
              case RUNNING -> ring();
              case NEEDS_USER -> Controls.styled(new FontIcon(Feather.ALERT_CIRCLE), "warning");
              case UNKNOWN -> new FontIcon(Feather.HELP_CIRCLE);
              case DONE -> new FontIcon(Feather.CHECK);
              case FAILED -> Controls.styled(new FontIcon(Feather.X), "danger");
              case STOPPED -> Controls.styled(new Region(), "square");
            });
  }

  private static Node ring() {
    Arc arc = Controls.styled(new Arc(0, 0, 0, 0, 90, -270), "ring");
    arc.radiusYProperty().bind(arc.radiusXProperty());
    TextSize.follow(arc, scale -> arc.setRadiusX(5.5 * scale));
    return new Group(arc);
  }
}
