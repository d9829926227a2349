package belay.app.ui.composer;

import static belay.app.ui.look.Command.Group.CONVERSATION;
import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Room;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import javafx.event.Event;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;

/**
 * The message box, with its attachments, the mode, the model and the button that sends or stops.
 */
final class Composer extends VBox {
  private static final int GAP = 6;
  private static final double NARROW = 500;

  private final Chat chat;
  private final MessageBox input;
  private final Chips chips;
  private final Label hint =
      Controls.wrapped("Runs as your own job, outside the sandbox.", "small", "muted", "hint");
  private final Button stop;
  private final Button send;

  Composer(Desk desk, Chat chat, Actions actions, Meter meter, Runnable sent) {
    this.chat = chat;
    getStyleClass().add("composer");
    input = new MessageBox(chat, actions.commands(), sent);
    chips = new Chips(chat.outbox().tray(), this::focus);
    stop = button("", chat.steering()::interrupt, "round", "interrupt");
    stop.setGraphic(styled(new Region(), "square"));
    Controls.name(stop, Shortcut.STOP.after("Stop the turn"));
    send = Controls.iconButton(Feather.ARROW_UP, "Send (Enter)", input::send);
    send.getStyleClass().setAll("button", "round", "send");
    Button attach = Controls.iconButton(Feather.PLUS, "Attach images or files", this::attach);
    var mode = new ModeMenu(chat, this::focus);
    var model = new ModelMenu(desk, chat, actions::showSettings, this::focus);
    getChildren()
        .addAll(
            chips,
            input,
            hint,
            Controls.row(attach, mode, model, Controls.spacer(), meter, stop, send),
            input.completion.list);
    Room.narrowerThan(NARROW, this, mode::setBrief);
    setOnMouseClicked(_ -> focus());
    chips.setOnMouseClicked(Event::consume);
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (input.equals(key.getTarget())) {
            input.keyPressed(key);
          }
        });
    input.textProperty().subscribe((_, _) -> draw());
    actions
        .commands()
        .offer(
            this,
            CONVERSATION.command("Attach images or files…", this::attach).slash("attach"),
            CONVERSATION.command("Change the mode", () -> open(mode)).slash("mode"),
            CONVERSATION.command("Change the model", () -> open(model)).slash("model"));
    Controls.whileShown(
        this,
        () ->
            Subscription.combine(
                chat.outbox().draft().subscribe(input::showText),
                chat.outbox().tray().watch(this::draw),
                chat.conversation().watch(this::draw)));
  }

  private static void open(MenuButton menu) {
    menu.requestFocus();
    menu.show();
  }

  private void attach() {
    input.intake.choose(getScene().getWindow());
    focus();
  }

  /** Takes what is dropped anywhere on this node. */
  void acceptDrops(Region area) {
    area.setOnDragOver(
        drag -> {
          if (Intake.takes(drag.getDragboard())) {
            drag.acceptTransferModes(TransferMode.COPY);
            Controls.mark(this, "dropping", true);
          }
        });
    area.setOnDragExited(_ -> Controls.mark(this, "dropping", false));
    area.setOnDragDropped(this::dropped);
  }

  private void dropped(DragEvent drop) {
    Controls.mark(this, "dropping", false);
    input.intake.take(drop.getDragboard());
    drop.setDropCompleted(true);
    focus();
  }

  void focus() {
    input.requestFocus();
  }

  void type(String text) {
    focus();
    input.replaceSelection(text);
  }

  boolean isComposing() {
    return input.isComposing();
  }

  /** Closes the suggestions, or else an open attachment. Returns whether there was either. */
  boolean dismiss() {
    return input.completion.dismiss() || chips.dismiss();
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    Suggestions list = input.completion.list;
    double height = snapSizeY(list.prefHeight(getWidth()));
    list.resizeRelocate(0, -height - GAP, getWidth(), height);
  }

  private void draw() {
    boolean working = chat.conversation().isWorking();
    boolean blank = input.getText().isBlank() && chat.outbox().tray().isEmpty();
    if (stop.isFocused() && !working) {
      focus();
    }
    Controls.show(stop, working);
    Controls.show(send, !working || !blank);
    send.setDisable(blank);
    Controls.mark(input, "command", input.holdsCommand());
    Controls.show(hint, input.holdsCommand());
    input.setPromptText(
        working ? "Add a message for the next step" : "Message, @file, /command or !shell");
  }
}
