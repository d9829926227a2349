package belay.app.ui.servers;

import belay.app.ui.state.Latest;
import belay.app.ui.state.Watched;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.McpRequest;
import belay.core.protocol.McpServer;
import belay.core.protocol.Summary;
import java.util.List;
import java.util.function.Consumer;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The MCP servers of the conversation on show, kept up to date while someone follows them. */
final class Servers extends Watched {
  private static final McpRequest.Servers NONE =
      new McpRequest.Servers(List.of(), List.of(), "", 0);

  private final Desk desk;
  private final Client client;
  private final Latest latest = new Latest();
  private McpRequest.Servers known = NONE;
  private @Nullable String folder;
  private String problem = "";
  private Subscription chat = Subscription.EMPTY;

  Servers(Desk desk) {
    this.desk = desk;
    client = desk.client();
  }

  /** Has the view drawn at each change, until it unsubscribes. */
  Subscription follow(Runnable draw) {
    Runnable onDesk =
        () -> {
          chat.unsubscribe();
          chat = desk.current().watch(this::aim);
        };
    return desk.watch(onDesk)
        .and(watch(draw))
        .and(
            () -> {
              chat.unsubscribe();
              chat =
                  Subscription.EMPTY; // A request still under way must not hold the conversation.
              folder = null;
              latest.overtake();
            });
  }

  private void aim() {
    String now =
        desk.summaries()
            .find(desk.current().id())
            .map(Summary::workspace)
            .orElse(desk.current().ground().folder());
    if (!now.equals(folder)) {
      folder = now;
      problem = "";
      show(NONE);
      latest.overtake();
      listen(now, null);
    }
  }

  private void listen(String of, @Nullable Integer stamp) {
    client.ask(
        new McpRequest.ListServers(of, stamp),
        latest.only(
            reply -> {
              show(reply);
              listen(of, reply.stamp());
            }),
        _ -> {}); // Only a lost engine refuses this, and the window says so itself.
  }

  private void show(McpRequest.Servers servers) {
    if (!servers.equals(known)) {
      known = servers;
      changed();
    }
  }

  List<McpServer> all() {
    return known.all();
  }

  /** What is wrong with the files. */
  List<String> problems() {
    return known.problems();
  }

  /** Why the user's last wish was refused. */
  String problem() {
    return problem;
  }

  String userFile() {
    return known.userFile();
  }

  String folder() {
    return folder == null ? "" : folder;
  }

  /** Starts those that wait for a message, if there is a folder for them to work in. */
  void start() {
    // The engine knows which they are. The list here may not yet have one that was just added.
    if (!folder().isEmpty()) {
      client.ask(new McpRequest.StartServers(folder()), _ -> {}, _ -> {});
    }
  }

  void trust(McpServer seen) {
    order(new McpRequest.TrustServer(folder(), seen.id().name(), seen.fingerprint()), this::start);
  }

  void enable(McpServer server, boolean on) {
    order(new McpRequest.EnableServer(folder(), server.id(), on), () -> {});
  }

  void restart(McpServer server) {
    order(new McpRequest.RestartServer(folder(), server.id()), () -> {});
  }

  void remove(McpServer server) {
    order(new McpRequest.RemoveServer(folder(), server.id().name()), () -> {});
  }

  void add(String json, Runnable done, Consumer<String> refused) {
    client.ask(new McpRequest.AddServers(folder(), json), reply -> accept(reply, done), refused);
  }

  private void order(McpRequest request, Runnable done) {
    client.ask(
        request,
        reply -> {
          if (request.folder().equals(folder)) {
            accept(reply, done);
          }
        },
        reason -> {
          problem = reason;
          changed();
        });
  }

  private void accept(McpRequest.Servers reply, Runnable done) {
    problem = "";
    known = reply;
    changed();
    done.run();
  }
}
