package belay.app.ui.servers;

import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Visible;
import belay.core.protocol.McpServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A card for each server, under what is wrong with their files. */
final class ServerList extends VBox {
  private record Key(McpServer.Id id, List<McpServer.Detail> details, String fingerprint) {}

  private final Servers servers;
  private final Banner problems = new Banner(Feather.ALERT_TRIANGLE, "danger");
  private final VBox list = Controls.styled(new VBox(), "servers");
  private final Map<Key, ServerCard> cards = new HashMap<>();

  ServerList(Servers servers) {
    this.servers = servers;
    Controls.styled(this, "servers").getChildren().addAll(problems, list);
  }

  void draw() {
    problems.say(
        Visible.text(
            String.join(
                    "\n",
                    Stream.concat(Stream.of(servers.problem()), servers.problems().stream())
                        .toList())
                .strip()));
    List<ServerCard> shown = servers.all().stream().map(this::card).toList();
    if (!shown.equals(list.getChildren())) {
      list.getChildren().setAll(shown);
      cards.values().retainAll(shown);
    }
  }

  private ServerCard card(McpServer server) {
    var key = new Key(server.id(), server.details(), server.fingerprint());
    ServerCard card = cards.computeIfAbsent(key, _ -> new ServerCard(server, servers));
    card.draw(server);
    return card;
  }
}
