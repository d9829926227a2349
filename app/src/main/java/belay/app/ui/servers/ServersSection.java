package belay.app.ui.servers;

import belay.app.ui.look.Controls;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.McpServer;
import belay.core.protocol.Words;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;

/** The servers beside the jobs, folded away. Without any it takes no room. */
public final class ServersSection extends VBox {
  public ServersSection(Desk desk, ToggleButton title) {
    var servers = new Servers(desk);
    var list = new ServerList(servers);
    Controls.styled(this, "servers").getChildren().addAll(title, list);
    Controls.show(this, false);
    title.selectedProperty().subscribe(open -> Controls.show(list, open));
    Runnable draw =
        () -> {
          long running =
              servers.all().stream().filter(it -> it.state() == McpServer.State.RUNNING).count();
          title.setText(
              Words.count(servers.all().size(), "MCP server") + ", " + running + " running");
          Controls.show(this, !servers.all().isEmpty());
          list.draw();
        };
    Controls.whileShown(this, () -> servers.follow(draw));
  }
}
