package belay.app.ui.settings;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.client.Client;
import belay.core.protocol.Refusal;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The sections at the left, and the page of one of them. A change applies at once. */
public final class SettingsScreen extends HBox {
  private final Levers levers;
  private final ToggleGroup tabs = new ToggleGroup();
  private final StackPane page = Controls.elastic(styled(new StackPane(), "settings-page"));

  public SettingsScreen(Levers levers) {
    this.levers = levers;
    Button back = button("Back", levers.back(), "quiet");
    back.setGraphic(new FontIcon(Feather.ARROW_LEFT));
    Controls.name(back, Shortcut.STOP.after("Back to the conversation"));
    VBox sections = styled(new VBox(back, label("Settings", "section")), "sidebar", "sections");
    Section.ALL.forEach(section -> sections.getChildren().add(tab(section)));
    getChildren().addAll(Controls.rigid(sections), page);
    setMinSize(0, 0);
    Shortcut.STOP.bind(this, levers.back());
  }

  /** Shows the section with this title. */
  public void show(String title) {
    RadioButton tab =
        tabs.getToggles().stream()
            .map(RadioButton.class::cast)
            .filter(it -> it.getText().equals(title))
            .findFirst()
            .orElseThrow();
    tab.setSelected(true);
    tab.requestFocus();
  }

  private RadioButton tab(Section section) {
    RadioButton tab = new RadioButton(section.title());
    tab.getStyleClass().setAll("section-tab");
    tab.setGraphic(new FontIcon(section.icon()));
    tab.setMaxWidth(Double.MAX_VALUE);
    tab.setToggleGroup(tabs);
    tab.selectedProperty()
        .subscribe(
            selected -> {
              if (selected) {
                page.getChildren().setAll(pageOf(section));
              }
            });
    return tab;
  }

  private Node pageOf(Section section) {
    try {
      return section.page().apply(levers);
    } catch (Refusal refusal) {
      Page refused = new Page(section.title());
      refused.report(Client.reason(refusal));
      return refused;
    }
  }
}
