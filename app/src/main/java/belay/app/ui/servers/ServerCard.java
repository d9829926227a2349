package belay.app.ui.servers;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.show;
import static belay.app.ui.look.Controls.styled;
import static belay.app.ui.look.Controls.wrapped;

import belay.app.ui.look.Controls;
import belay.app.ui.look.GrowingText;
import belay.app.ui.look.MarkIcon;
import belay.app.ui.look.Visible;
import belay.app.ui.state.fold.Mark;
import belay.core.protocol.McpServer;
import belay.core.protocol.McpServer.State;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A server: its state, what it runs, its tools and its log. One that needs trust hides nothing. */
final class ServerCard extends VBox {
  private final Servers servers;
  private final MarkIcon icon = new MarkIcon(Mark.STOPPED);
  private final ToggleButton opener =
      Controls.elastic(styled(new ToggleButton(), "quiet", "server-name"));
  private final Label facts = wrapped("", "small", "muted", "facts");
  private final Label notes = wrapped("", "small", "notes");
  private final VBox details = styled(new VBox(), "details");
  private final Label tools = wrapped("", "small", "muted", "tools");
  private final GrowingText log;
  private final Label warning = wrapped("", "small");
  private final Button trust;
  private final Button restart;
  private final Button turnOn;
  private final Button turnOff;
  private final Button remove;
  private final FlowPane buttons;
  private final VBox body;
  private McpServer server;

  /** A card is for one fingerprint, so that Trust can only mean what it shows. */
  ServerCard(McpServer first, Servers servers) {
    this.servers = servers;
    server = first;
    String name = Visible.text(first.id().name());
    opener.setMnemonicParsing(false);
    opener.setText(name);
    opener.setAccessibleText("Details of the server " + name);
    log = GrowingText.readOnly("Log of the server " + name, "server-log");
    trust = Controls.singleClick(styled(action("Trust and start", servers::trust), "primary"));
    restart = action("Restart", servers::restart);
    turnOn = action("Turn on", it -> servers.enable(it, true));
    turnOff = action("Turn off", it -> servers.enable(it, false));
    remove = action("Remove", servers::remove);
    first.details().forEach(detail -> details.getChildren().add(line(detail)));
    buttons = styled(new FlowPane(trust, restart, turnOn, turnOff, remove), "buttons");
    body = styled(new VBox(details, tools, log, warning, buttons), "server-body");
    styled(this, "server").getChildren().addAll(Controls.row(icon, opener), facts, notes, body);
    opener.selectedProperty().subscribe((_, _) -> draw(server));
    opener.setSelected(first.state().needsTrust() || first.state() == State.FAILED);
  }

  private Button action(String text, Consumer<McpServer> deed) {
    Button button = button(text, () -> deed.accept(server));
    button.setAccessibleText(text + " the server " + opener.getText());
    return button;
  }

  private static Node line(McpServer.Detail detail) {
    return new VBox(
        label(detail.label(), "small", "muted"),
        wrapped(Visible.text(detail.value()), "mono", "value"));
  }

  void draw(McpServer now) {
    State state = now.state();
    boolean news = state != server.state() && (state == State.FAILED || state.needsTrust());
    server = now;
    opener.setSelected(opener.isSelected() || news);
    opener.setGraphic(
        new FontIcon(opener.isSelected() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
    icon.show(mark(state));
    Controls.mark(this, "untrusted", state.needsTrust());
    facts.setText((now.id().ofProject() ? "This project’s" : "Yours") + " · " + now.status());
    fill(notes, String.join("\n", now.notes()));
    fill(
        tools,
        now.tools().isEmpty() || state != State.RUNNING
            ? ""
            : "Tools: " + String.join(", ", now.tools()));
    fill(warning, state.needsTrust() ? now.warning() : "");
    if (!now.log().equals(log.getText()) && log.getSelection().getLength() == 0) {
      log.setText(now.log());
      log.end();
    }
    show(log, !now.log().isEmpty());
    show(body, opener.isSelected());

    Node focused = buttons.getChildren().stream().filter(Node::isFocused).findAny().orElse(opener);
    boolean mayRun =
        List.of(State.IDLE, State.STARTING, State.RUNNING, State.FAILED).contains(state);
    restart.setText(state == State.IDLE ? "Start" : "Restart");
    restart.setAccessibleText(restart.getText() + " the server " + opener.getText());
    show(trust, state.needsTrust());
    show(restart, mayRun && !servers.folder().isEmpty());
    show(turnOn, state == State.OFF);
    show(turnOff, state != State.OFF);
    show(remove, state == State.OFF && !now.id().ofProject());
    if (!focused.isVisible()) {
      opener.requestFocus();
    }
  }

  private static void fill(Label label, String text) {
    Controls.say(label, Visible.text(text));
  }

  private static Mark mark(State state) {
    return switch (state) {
      case UNTRUSTED, CHANGED -> Mark.NEEDS_USER;
      case OFF, REPLACED, IDLE -> Mark.STOPPED;
      case STARTING -> Mark.RUNNING;
      case RUNNING -> Mark.DONE;
      case FAILED -> Mark.FAILED;
    };
  }
}
