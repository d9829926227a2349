package belay.app.ui.settings;

import static belay.app.ui.look.Controls.label;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Folders;
import belay.app.ui.look.Visible;
import belay.app.ui.state.client.Client;
import belay.core.protocol.PermissionRequest;
import belay.core.protocol.Rule;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** What the user has allowed for good, by project, each with a way to take it back. */
final class RuleList extends VBox {
  private final Client client;
  private final Consumer<String> refused;

  RuleList(Client client, Consumer<String> refused) {
    this.client = client;
    this.refused = refused;
    getStyleClass().addAll("offer", "rules");
    client.ask(new PermissionRequest.ListRules(), this::draw, refused);
  }

  private void draw(PermissionRequest.Rules rules) {
    getChildren().setAll(label("Saved rules", "strong"));
    if (rules.projects().isEmpty()) {
      getChildren()
          .add(
              Controls.wrapped(
                  "What you always allow in a project is listed here.", "small", "muted"));
    }
    rules
        .projects()
        .forEach(
            (folder, kept) -> {
              getChildren().add(label(Folders.path(folder), "small", "muted"));
              kept.forEach(rule -> getChildren().add(row(folder, rule)));
            });
  }

  private Node row(String folder, Rule rule) {
    String covers = Visible.text(rule.describe());
    Button remove =
        Controls.button(
            "Remove",
            () -> client.ask(new PermissionRequest.RemoveRule(folder, rule), this::draw, refused),
            "quiet");
    remove.setAccessibleText("Remove the rule for " + covers);
    return Controls.row(
        Controls.flowing(
            Controls.wrapped(Character.toUpperCase(covers.charAt(0)) + covers.substring(1))),
        remove);
  }
}
