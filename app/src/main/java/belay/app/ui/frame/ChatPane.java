package belay.app.ui.frame;

import belay.app.ui.composer.Dock;
import belay.app.ui.look.Actions;
import belay.app.ui.look.Banner;
import belay.app.ui.look.Column;
import belay.app.ui.look.Controls;
import belay.app.ui.state.Chat;
import belay.app.ui.state.Conversation;
import belay.app.ui.state.Desk;
import belay.app.ui.transcript.TranscriptView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One conversation: its transcript over its dock. */
final class ChatPane extends VBox {
  final Chat chat;
  final Dock dock;
  final TranscriptView transcript;
  private final Conversation conversation;

  ChatPane(Desk desk, Chat chat, Actions actions) {
    this.chat = chat;
    conversation = chat.conversation();
    transcript = new TranscriptView(chat, actions, this::focus);
    dock = new Dock(desk, chat, actions, transcript::follow);
    Controls.mark(dock, "partial", chat.isPartial());
    Banner trouble = Controls.styled(new Banner(Feather.ALERT_TRIANGLE, "danger"), "across");
    Opening opening = new Opening(desk, chat);
    StackPane middle = new StackPane(transcript, opening);
    middle.setMinHeight(0);
    middle.setPrefHeight(0);
    setVgrow(middle, Priority.ALWAYS);
    getChildren().addAll(trouble, middle, new Column(dock));
    setMinSize(0, 0);

    dock.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.PAGE_UP || key.getCode() == KeyCode.PAGE_DOWN) {
            transcript.page(key.getCode() == KeyCode.PAGE_UP ? -1 : 1);
          }
        });
    Controls.whileShown(
        this,
        () ->
            conversation
                .watch(() -> trouble.say(conversation.trouble()))
                .and(
                    chat.watch(
                        () -> {
                          Controls.show(opening, chat.isNew());
                          transcript.setVisible(!chat.isNew());
                        })));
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
  }
}
