package belay.app.ui.servers;

import static belay.app.ui.look.Controls.styled;
import static belay.app.ui.look.Controls.wrapped;

import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import belay.app.ui.look.GrowingText;
import belay.app.ui.state.desk.Desk;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The servers in the settings, with a field that adds to the user's own. */
public final class ServersEditor extends VBox {
  public static final String TITLE = "MCP servers";

  public ServersEditor(Desk desk) {
    var servers = new Servers(desk);
    var list = new ServerList(servers);
    Label empty =
        wrapped(
            "A server gives the agent more tools. Yours are listed here, with those of the project’s .mcp.json.",
            "muted");
    Label where = Controls.flowing(wrapped("", "small", "muted"));
    var refusal = new Banner(Feather.ALERT_TRIANGLE, "danger");
    GrowingText json = styled(new GrowingText("Servers to add, as JSON"), "well", "server-json");
    json.setPromptText("{\"mcpServers\": {\"name\": {\"command\": \"…\", \"args\": […]}}}");
    Button add =
        Controls.button("Add", () -> servers.add(json.getText(), json::clear, refusal::say));
    add.setAccessibleText("Add these servers");
    json.textProperty()
        .subscribe(
            text -> {
              add.setDisable(text.isBlank());
              refusal.say("");
            });
    var form =
        new VBox(
            Controls.label("Add a server for all projects", "strong"),
            json,
            refusal,
            Controls.row(where, add));
    styled(this, "servers-editor")
        .getChildren()
        .addAll(empty, list, styled(form, "offer", "servers"));
    Runnable draw =
        () -> {
          Controls.show(empty, servers.all().isEmpty());
          Controls.show(list, !servers.all().isEmpty() || !servers.problems().isEmpty());
          where.setText(
              "Paste the JSON from its instructions. It is kept in " + servers.userFile() + ".");
          list.draw();
        };
    Controls.whileShown(this, () -> servers.follow(draw));
  }
}
