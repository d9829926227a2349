package belay.app.ui.state.chat;

import belay.app.ui.state.Kept;
import belay.app.ui.state.fold.Conversation;
import belay.core.protocol.Request;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The message that the user is writing in a conversation, and its way to the engine and back. */
public final class Outbox {
  private final Chat chat;
  private final Kept<Memory> memory;
  private final Tray tray;
  private final StringProperty draft;
  private boolean creating;

  Outbox(Chat chat, Kept<Memory> memory, Tray tray) {
    this.chat = chat;
    this.memory = memory;
    this.tray = tray;
    draft = new SimpleStringProperty(memory.get().drafts().getOrDefault(chat.id(), ""));
    draft.subscribe((_, text) -> memory.change(it -> it.withDraft(chat.id(), text)));
  }

  public StringProperty draft() {
    return draft;
  }

  public Tray tray() {
    return tray;
  }

  /** Adds a paragraph to the draft. */
  public void append(String text) {
    draft.set(draft.get().isBlank() ? text : draft.get().stripTrailing() + "\n\n" + text);
  }

  /** Sends the draft, and puts it back if it is refused. */
  public void send() {
    tray.whenReady(this::sendDraft);
  }

  private void sendDraft() {
    String text = draft.get();
    if ((text.isBlank() && tray.isEmpty()) || creating) {
      return;
    }
    if (chat.ground().folder().isEmpty()) {
      chat.report("Choose the folder that the agent should work in, then send again.");
      return;
    }
    var message = new Draft(text, Draft.isCommand(text) ? List.of() : tray.take());
    draft.set("");
    chat.report("");
    if (chat.isNew()) {
      create(message);
    } else {
      deliver(message);
    }
  }

  /** Whether the first message is on its way, and the conversation is being made for it. */
  boolean isCreating() {
    return creating;
  }

  private void create(Draft message) {
    creating = true;
    chat.client()
        .ask(
            chat.ground().branching().create(chat.conversation().mode(), message.text()),
            summary -> {
              creating = false;
              chat.become(summary);
              deliver(message);
            },
            reason -> {
              creating = false;
              refused(message, reason);
            });
  }

  private void deliver(Draft message) {
    chat.client().ask(message.to(chat.id()), _ -> {}, reason -> refused(message, reason));
  }

  private void refused(Draft message, String reason) {
    restore(message);
    chat.report(reason);
  }

  /** Takes a message out of the queue and back into the draft. */
  public void edit(Conversation.Queued message) {
    chat.client()
        .ask(
            new Request.Withdraw(chat.id(), message.seq()),
            _ -> restore(new Draft(message.text(), message.attachments())),
            chat::report);
  }

  void restore(Draft message) {
    String text = message.text();
    draft.set(draft.get().isBlank() ? text : (text + "\n\n").stripLeading() + draft.get());
    tray.restore(message.attachments());
  }

  /** What was written or attached while the conversation was being created stays with it. */
  void carryOver() {
    memory.change(it -> it.withDraft(Memory.NEW, "").withDraft(chat.id(), draft.get()));
    tray.carryOver();
  }
}
