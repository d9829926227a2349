package belay.app.ui.servers;

import belay.app.ui.look.Banner;
import belay.app.ui.look.Command;
import belay.app.ui.look.Commands;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.McpServer.State;
import belay.core.protocol.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;

/**
 * Says when a server needs the user, or holds a message up. It also starts the servers when the
 * user begins to type, so that they are ready by the time that the message is.
 */
public final class ServersNotice {
  private final Desk desk;
  private final Servers servers;
  private final Banner banner;
  private final Set<String> dismissed = new HashSet<>();
  private Subscription chat = Subscription.EMPTY;

  private ServersNotice(Desk desk, Runnable review) {
    this.desk = desk;
    servers = new Servers(desk);
    var look = Controls.button("Review", review);
    look.setAccessibleText("Review the MCP servers");
    banner =
        new Banner(
            Feather.SERVER,
            "warning",
            look,
            Controls.iconButton(Feather.X, "Dismiss", this::dismiss));
    Controls.styled(banner, "servers-notice");
    Controls.whileShown(
        banner,
        () ->
            servers.follow(this::draw).and(desk.watch(this::attend)).and(() -> chat.unsubscribe()));
  }

  public static Banner of(Desk desk, Commands commands, Runnable review) {
    Banner banner = new ServersNotice(desk, review).banner;
    commands.offer(banner, Command.Group.VIEW.command(ServersEditor.TITLE, review).slash("mcp"));
    return banner;
  }

  private void attend() {
    Chat current = desk.current();
    chat.unsubscribe();
    chat =
        current
            .outbox()
            .draft()
            .subscribe(
                (before, now) -> {
                  if (before.isEmpty() && !now.isEmpty()) {
                    servers.start();
                  }
                })
            .and(current.conversation().watch(this::draw));
  }

  private void dismiss() {
    dismissed.add(servers.folder() + sentence());
    draw();
  }

  private void draw() {
    banner.say(Visible.text(sentence()));
  }

  private String sentence() {
    List<String> untrusted = names(State::needsTrust);
    List<String> failed = names(state -> state == State.FAILED);
    List<String> starting =
        desk.current().conversation().isWorking()
            ? names(state -> state == State.STARTING)
            : List.of();
    return Stream.of(
            untrusted.isEmpty()
                ? ""
                : "This project has "
                    + some(untrusted)
                    + ", which will not start unless you trust "
                    + (untrusted.size() == 1 ? "it." : "them."),
            servers.problems().stream().findFirst().orElse(""),
            failed.isEmpty() ? "" : "Something went wrong with " + some(failed) + ".",
            starting.isEmpty() ? "" : "Starting " + some(starting) + "…")
        .filter(text -> !text.isEmpty() && !dismissed.contains(servers.folder() + text))
        .findFirst()
        .orElse("");
  }

  private List<String> names(Predicate<State> wanted) {
    return servers.all().stream()
        .filter(it -> wanted.test(it.state()))
        .map(it -> "“" + it.id().name() + "”")
        .toList();
  }

  private static String some(List<String> names) {
    return (names.size() == 1 ? "the MCP server " : "the MCP servers ") + Words.some(names);
  }
}
