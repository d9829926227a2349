package belay.app.ui.settings;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A section's page: its title, what went wrong, and its options one under another. */
class Page extends ScrollPane {
  private final Banner problem = new Banner(Feather.ALERT_TRIANGLE, "danger");
  private final VBox parts;

  Page(String title) {
    parts = styled(new VBox(label(title, "headline"), problem), "setup-page");
    parts.setMinHeight(USE_PREF_SIZE);
    setAccessibleText(title);
    setContent(new StackPane(parts));
    setFitToWidth(true);
  }

  final void add(Node... more) {
    parts.getChildren().addAll(more);
  }

  /** An option's name over what it means, with its control at the right. */
  final void option(String name, String meaning, Region control) {
    Label caption = Controls.wrapped(name, "strong");
    caption.setLabelFor(control);
    control.setAccessibleText(name);
    control.setAccessibleHelp(meaning);
    VBox words = new VBox(2, caption, Controls.wrapped(meaning, "small", "muted"));
    add(styled(Controls.row(Controls.flowing(words), Controls.rigid(control)), "offer", "option"));
  }

  final void report(String text) {
    problem.say(text);
  }
}
