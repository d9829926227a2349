package belay.app.ui.state.chat;

import belay.app.ui.state.fold.Conversation;
import belay.core.protocol.Budget;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.Revision;

/** The user's orders to a conversation. Of a new one, the mode and the budget wait in its fold. */
public final class Steering {
  private final Chat chat;
  private final Conversation conversation;

  Steering(Chat chat, Conversation conversation) {
    this.chat = chat;
    this.conversation = conversation;
  }

  public void setMode(Mode mode) {
    if (chat.isUnbegun()) {
      conversation.setMode(mode);
    } else if (!chat.isNew()) {
      chat.order(new Request.SetMode(chat.id(), mode));
    }
  }

  public void setBudget(Budget budget) {
    if (chat.isNew()) {
      conversation.setBudget(budget);
    } else {
      chat.order(new Request.SetBudget(chat.id(), budget));
    }
  }

  public void compact() {
    chat.order(new Revision.Compact(chat.id()));
  }

  public void sendNow() {
    chat.order(new Request.SendNow(chat.id()));
  }

  public void interrupt() {
    if (conversation.isWorking()) {
      chat.order(new Request.Interrupt(chat.id()));
    }
  }

  public void answer(
      Conversation.Approval approval, boolean granted, boolean always, String reason) {
    chat.order(new Request.Answer(chat.id(), approval.seq(), granted, always, reason.strip()));
  }
}
