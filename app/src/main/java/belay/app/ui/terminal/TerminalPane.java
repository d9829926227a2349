package belay.app.ui.terminal;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Command;
import belay.app.ui.look.Commands;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.core.protocol.Attachment;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A conversation's terminal. It outlives the side panel, so it keeps its screen. */
public final class TerminalPane extends VBox {
  private final Chat chat;
  private final Runnable leave;
  private final StackPane body = new StackPane();
  private final Label state = Controls.elastic(label("", "small", "muted"));
  private final Button start = button("Start a shell", this::start, "quiet");
  private final Button hand = button("Send to the agent", this::hand, "quiet");
  private @Nullable Screen screen;
  private Subscription watching = Subscription.EMPTY;

  /** The last argument gives the focus to the composer. */
  public TerminalPane(Chat chat, Commands commands, Runnable leave) {
    this.chat = chat;
    this.leave = leave;
    getStyleClass().add("terminal");
    setVisible(false);
    setVgrow(body, Priority.ALWAYS);
    getChildren().addAll(body, styled(Controls.row(state, start, hand), "terminal-foot"));
    Controls.name(hand, Shortcut.HAND_OVER.after("Attach the selection, or else the last lines"));
    commands.offer(
        this,
        Command.Group.CONVERSATION
            .command("Send the terminal's output to the agent", this::hand)
            .key(Shortcut.HAND_OVER)
            .when(() -> screen != null));
    chat.terminals().watch(this::draw);
    Controls.whileShown(this, () -> chat.client().contact().watch(this::draw));
  }

  /** Starts a shell if there has been none. */
  public void focus() {
    if (screen == null) {
      start();
    } else if (screen.terminal.ending().isPresent()) {
      start.requestFocus();
    } else {
      screen.focus();
    }
  }

  private void start() {
    if (chat.ground().folder().isEmpty() && !chat.terminals().hasInherited()) {
      chat.report("Choose the folder that the terminal should start in.");
      return;
    }
    clear();
    Screen fresh = new Screen(chat.terminals().next());
    screen = fresh;
    body.getChildren().setAll(fresh);
    fresh.focus();
    watching = fresh.terminal.watch(this::draw);
  }

  private void clear() {
    watching.unsubscribe();
    if (screen != null) {
      screen.dispose();
      screen = null;
    }
    body.getChildren().clear();
  }

  private void draw() {
    if (screen != null && screen.terminal.isClosed()) {
      clear();
    }
    boolean left = chat.terminals().hasInherited();
    Optional<String> ending =
        screen == null
            ? Optional.of(left ? "A shell is still open." : "No shell is running.")
            : screen.terminal.ending();
    state.setText(
        ending
            .or(() -> chat.client().contact().fault().map(_ -> "Disconnected"))
            .or(() -> chat.terminals().running().stream().findFirst().map(Visible::line))
            .orElse(Shortcut.TERMINAL.keys().getDisplayText() + " leaves"));
    Controls.name(state, state.getText());
    String anew = screen == null ? "Start a shell" : "Start again";
    start.setText(left ? "Show the open shell" : anew);
    Controls.show(start, ending.isPresent());
    Controls.show(hand, ending.isEmpty());
    if (ending.isPresent() && Controls.hasFocus(body)) {
      start.requestFocus();
    }
  }

  private void hand() {
    String text = screen == null ? "" : screen.excerpt();
    if (!text.isEmpty()) {
      chat.outbox().tray().add("the output", () -> new Attachment.Text("Terminal output", text));
      leave.run();
    }
  }
}
