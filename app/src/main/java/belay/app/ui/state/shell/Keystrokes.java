package belay.app.ui.state.shell;

import belay.app.ui.state.client.Contact;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * Sends what is typed in its order, without a round trip for each key. What cannot be sent is
 * dropped, since nobody expects keys to act when a connection comes back.
 */
final class Keystrokes {
  private final Contact contact;
  private final Function<String, CompletableFuture<?>> send;
  private final StringBuilder waiting = new StringBuilder();
  private int breaksBefore;
  private boolean sending;

  Keystrokes(Contact contact, Function<String, CompletableFuture<?>> send) {
    this.contact = contact;
    this.send = send;
  }

  void add(String keys) {
    synchronized (this) {
      if (contact.isLost()) {
        return;
      }
      dropStale();
      waiting.append(keys);
      if (sending) {
        return;
      }
      sending = true;
    }
    sendWaiting();
  }

  private void sendWaiting() {
    String keys = takeWaiting();
    if (!keys.isEmpty()) {
      var _ = send.apply(keys).whenComplete((_, _) -> sendWaiting());
    }
  }

  private synchronized String takeWaiting() {
    dropStale();
    String keys = waiting.toString();
    waiting.setLength(0);
    sending = !keys.isEmpty();
    return keys;
  }

  private void dropStale() {
    if (breaksBefore != contact.breaks()) {
      breaksBefore = contact.breaks();
      waiting.setLength(0);
    }
  }
}
