package belay.app.ui.state;

import belay.core.protocol.Request;
import java.util.List;
import javafx.beans.property.StringProperty;

/** Sends a conversation's draft. What is refused or taken back becomes the draft again. */
public final class Outbox {
  private final Client client;
  private final Chat chat;
  private boolean creating;

  Outbox(Client client, Chat chat) {
    this.client = client;
    this.chat = chat;
  }

  /** Whether the first message is on its way, and the conversation is being made for it. */
  boolean isCreating() {
    return creating;
  }

  public void send() {
    chat.tray().whenReady(this::sendDraft);
  }

  private void sendDraft() {
    String text = chat.draft().get();
    if ((text.isBlank() && chat.tray().isEmpty()) || creating) {
      return;
    }
    if (chat.folder().isEmpty()) {
      chat.report("Choose the folder that the agent should work in, then send again.");
      return;
    }
    var message = new Draft(text, Draft.isCommand(text) ? List.of() : chat.tray().take());
    chat.draft().set("");
    chat.report("");
    if (chat.isNew()) {
      create(message);
    } else {
      send(message);
    }
  }

  private void create(Draft message) {
    creating = true;
    client.ask(
        chat.branching().create(chat.conversation().mode(), message.text()),
        summary -> {
          creating = false;
          chat.become(summary);
          send(message);
        },
        reason -> {
          creating = false;
          refused(message, reason);
        });
  }

  private void send(Draft message) {
    client.ask(message.to(chat.id()), _ -> {}, reason -> refused(message, reason));
  }

  private void refused(Draft message, String reason) {
    restore(message);
    chat.report(reason);
  }

  void restore(Draft message) {
    StringProperty draft = chat.draft();
    String text = message.text();
    draft.set(draft.get().isBlank() ? text : (text + "\n\n").stripLeading() + draft.get());
    chat.tray().restore(message.attachments());
  }

  /** Takes a message out of the queue and back into the draft. */
  public void edit(Conversation.Queued message) {
    client.ask(
        new Request.Withdraw(chat.id(), message.seq()),
        _ -> restore(new Draft(message.text(), message.attachments())),
        chat::report);
  }
}
