package belay.app.ui.composer;

import belay.app.ui.look.Commands;
import belay.app.ui.look.GrowingText;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Draft;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.skin.TextAreaSkin;
import javafx.scene.input.Clipboard;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The text of the draft, and what keys mean in it. */
final class MessageBox extends GrowingText {
  final Completion completion;
  final Intake intake;

  private final Chat chat;
  private final Runnable sent;
  private final Recall recall;
  private boolean composing;

  /** Whether the text is changing through no edit of the user's. */
  private boolean showing;

  private boolean edited;

  MessageBox(Chat chat, Commands commands, Runnable sent) {
    super("Message");
    this.chat = chat;
    this.sent = sent;
    getStyleClass().add("message");
    completion = new Completion(chat, commands, this, this::send);
    intake = new Intake(chat, this::replaceSelection, this::typeWord);
    recall = new Recall(chat.conversation()::sent);
    addEventFilter(
        InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, it -> composing = !it.getComposed().isEmpty());
    textProperty().subscribe((_, text) -> textChanged(text));
    caretPositionProperty().subscribe((_, _) -> Platform.runLater(this::suggest));
    focusedProperty().subscribe((_, _) -> completion.dismiss());
  }

  /** Whether an input method has a word under way, and so a claim on Enter, Esc and the arrows. */
  boolean isComposing() {
    return composing;
  }

  /** A recalled message becomes the draft only when it is edited or sent. */
  private void textChanged(String text) {
    if (!showing) {
      chat.outbox().draft().set(text);
      edited = true;
      Platform.runLater(this::suggest);
    }
  }

  /** The caret follows an edit only after the text's listeners have run. */
  private void suggest() {
    if (isFocused() && !composing && (edited || completion.list.isVisible())) {
      completion.update();
    }
    edited = false;
  }

  void showText(String text) {
    if (!text.equals(getText())) {
      showing = true;
      setText(text);
      end();
      showing = false;
      completion.dismiss();
    }
  }

  @Override
  public void paste() {
    intake.take(Clipboard.getSystemClipboard());
  }

  private void typeWord(String word) {
    int at = getSelection().getStart();
    replaceSelection((at == 0 || getText(at - 1, at).isBlank() ? "" : " ") + word + " ");
  }

  /** Sees a key before the text area does. */
  void keyPressed(KeyEvent key) {
    boolean plain = !key.isShiftDown() && !key.isShortcutDown() && !key.isAltDown();
    if (edited) {
      suggest();
    }
    if (!composing && plain && (completion.takes(key.getCode()) || recalls(key.getCode()))) {
      key.consume();
    } else if (key.getCode() == KeyCode.ENTER) {
      key.consume();
      if (!composing && key.isShiftDown()) {
        replaceSelection("\n");
      } else if (!composing) {
        send();
      }
    }
  }

  private boolean recalls(KeyCode key) {
    Optional<String> text =
        switch (key) {
          case UP -> isOnLineOf(0) ? recall.earlier(getText()) : Optional.empty();
          case DOWN -> isOnLineOf(getLength()) ? recall.later() : Optional.empty();
          default -> Optional.empty();
        };
    text.ifPresent(this::showText);
    if (text.isPresent() && !recall.isUnderWay()) {
      chat.outbox().draft().set(text.get());
    } else if (text.isPresent() && key == KeyCode.UP && !isOnLineOf(0)) {
      home(); // So that the next Up goes on.
    }
    return text.isPresent();
  }

  /** Lines as they are wrapped. */
  private boolean isOnLineOf(int index) {
    if (index == getCaretPosition()) {
      return true;
    }
    layout();
    var skin = (TextAreaSkin) getSkin();
    return Math.abs(
            skin.getCharacterBounds(index).getMinY()
                - skin.getCharacterBounds(getCaretPosition()).getMinY())
        < getFont().getSize() / 2;
  }

  boolean holdsCommand() {
    return Draft.isCommand(getText());
  }

  void send() {
    completion.dismiss();
    requestFocus();
    completion.named().ifPresentOrElse(completion::run, this::sendDraft);
  }

  private void sendDraft() {
    if (!getText().isBlank() || !chat.outbox().tray().isEmpty()) {
      String setAside = recall.end();
      chat.outbox().draft().set(getText());
      chat.outbox().send();
      if (!setAside.isBlank() && getText().isEmpty()) {
        chat.outbox().draft().set(setAside);
      }
      sent.run();
    }
  }
}
