package belay.app.ui.look;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A sentence that must be seen, with what can be done about it. Without one it takes no room. */
public final class Banner extends HBox {
  private final Label sentence = Controls.flowing(Controls.wrapped(""));
  private final Feather icon;
  private final String tone;
  private final List<Node> actions;

  /** The tone is "accent", "warning" or "danger". */
  public Banner(Feather icon, String tone, Node... actions) {
    this.icon = icon;
    this.tone = tone;
    this.actions = List.of(actions);
    getStyleClass().addAll("banner", "row", tone);
    say("");
  }

  public void say(String text) {
    // Most never speak, and JavaFX styles hidden nodes too.
    if (getChildren().isEmpty() && !text.isEmpty()) {
      getChildren().addAll(Controls.styled(new FontIcon(icon), tone), sentence);
      getChildren().addAll(actions);
    }
    sentence.setText(text);
    Controls.show(this, !text.isEmpty());
  }
}
