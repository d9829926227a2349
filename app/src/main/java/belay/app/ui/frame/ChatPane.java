package belay.app.ui.frame;

import belay.app.ui.composer.Dock;
import belay.app.ui.look.Actions;
import belay.app.ui.look.Banner;
import belay.app.ui.look.Column;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Latecomer;
import belay.app.ui.look.Room;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import belay.app.ui.state.fold.Conversation;
import belay.app.ui.subagent.SubagentPane;
import belay.app.ui.transcript.TranscriptView;
import belay.app.ui.worktree.Proposals;
import belay.app.ui.worktree.WorktreeBar;
import belay.app.ui.worktree.WorktreeState;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One conversation: its transcript over its dock. */
final class ChatPane extends VBox {
  private static final double DOCK_SHARE = 0.75;
  private static final double LOW = 640;

  final Chat chat;
  final Dock dock;
  private final TranscriptView transcript;
  private final Opening opening;
  private final WorktreeState worktree;
  private final Actions actions;
  private final StackPane middle;
  private @Nullable SubagentPane visiting;
  private final Conversation conversation;

  ChatPane(Desk desk, Chat chat, Actions actions) {
    this.chat = chat;
    this.actions = actions;
    worktree = new WorktreeState(desk, chat);
    conversation = chat.conversation();
    transcript = new TranscriptView(chat, actions, this::focus);
    dock = new Dock(desk, chat, actions, this::sent);
    Controls.mark(dock, "partial", chat.isPartial());
    Banner trouble = Controls.styled(new Banner(Feather.ALERT_TRIANGLE, "danger"), "across");
    opening = new Opening(desk, chat, actions.site());
    middle =
        new StackPane(
            Latecomer.of(chat, transcript), opening, new Proposals(worktree, this::focus));
    middle.setMinHeight(0);
    middle.setPrefHeight(0);
    setVgrow(middle, Priority.ALWAYS);
    getChildren()
        .addAll(trouble, new WorktreeBar(worktree, chat, actions), middle, new Column(dock));
    setMinSize(0, 0);
    heightProperty().subscribe(() -> dock.setRoom(Math.floor(DOCK_SHARE * getHeight())));
    Room.lowerThan(LOW, this, dock::setCrowded);
    getStyleClass().add("chat");
    dock.acceptDrops(this);

    dock.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.PAGE_UP || key.getCode() == KeyCode.PAGE_DOWN) {
            inSight().page(key.getCode() == KeyCode.PAGE_UP ? -1 : 1);
          }
        });
    Controls.whileShown(
        this,
        () ->
            conversation
                .watch(() -> trouble.say(conversation.status().trouble()))
                .and(chat.watch(this::draw))
                .and(worktree.watch(this::draw))
                .and(chat.visits().watch(this::visit)));
  }

  private void draw() {
    Controls.show(opening, chat.isNew());
    transcript.setVisible(!chat.isNew() && !worktree.isProposing() && visiting == null);
    if (visiting != null) {
      visiting.setVisible(!worktree.isProposing());
    }
  }

  private void visit() {
    if (visiting != null) {
      middle.getChildren().remove(visiting);
      visiting.transcript().dispose();
    }
    visiting =
        chat.visits()
            .current()
            .map(it -> new SubagentPane(chat, it, actions, this::focus))
            .orElse(null);
    if (visiting != null) {
      worktree.cancel();
      middle.getChildren().add(visiting);
      focus();
    }
    draw();
  }

  private TranscriptView inSight() {
    return visiting == null ? transcript : visiting.transcript();
  }

  /** A message goes to the conversation, so that is what the user should see. */
  private void sent() {
    worktree.cancel();
    chat.visits().close();
    transcript.follow();
  }

  /** Closes what lies uppermost. Returns whether there was anything. */
  boolean dismiss() {
    return worktree.cancel() || inSight().dismiss() || chat.visits().close();
  }

  /** False also when the whole of a log has taken the place of its end. */
  boolean shows(Chat other) {
    return chat.equals(other) && conversation.equals(other.conversation());
  }

  private void focus() {
    dock.focus();
  }

  void dispose() {
    transcript.dispose();
    if (visiting != null) {
      visiting.transcript().dispose();
    }
  }
}
