package belay.app.ui.asking;

import belay.app.ui.look.Controls;
import belay.app.ui.look.MarkIcon;
import belay.app.ui.look.Visible;
import belay.app.ui.state.fold.Mark;
import javafx.scene.layout.HBox;

/** The first line of a card that waits for the user. */
final class Heading {
  private Heading() {}

  static HBox of(String text) {
    return Controls.row(
        new MarkIcon(Mark.NEEDS_USER),
        Controls.flowing(Controls.wrapped(Visible.text(text), "strong")));
  }
}
