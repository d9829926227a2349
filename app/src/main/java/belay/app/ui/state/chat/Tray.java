package belay.app.ui.state.chat;

import belay.app.ui.state.Kept;
import belay.app.ui.state.Watched;
import belay.app.ui.state.client.Client;
import belay.core.protocol.Attachment;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The attachments of one draft. */
public final class Tray extends Watched {
  /** Slow work, such as shrinking an image. It fails with the cause as a clause. */
  public interface Making {
    Attachment make() throws IOException;
  }

  private final Client client;
  private final Kept<Trays> kept;
  private final Chat chat;
  private CompletableFuture<?> last = CompletableFuture.completedFuture(null);
  private int underWay;
  private @Nullable Runnable waiting;

  Tray(Client client, Kept<Trays> kept, Chat chat) {
    this.client = client;
    this.kept = kept;
    this.chat = chat;
  }

  public List<Attachment> all() {
    return kept.get().of(chat.id());
  }

  public boolean isBusy() {
    return underWay > 0;
  }

  public boolean isEmpty() {
    return all().isEmpty() && !isBusy();
  }

  /** Adds what comes of the work, which is done on another thread and in the order given. */
  public void add(String name, Making making) {
    underWay++;
    chat.report("");
    changed();
    last = last.thenRunAsync(() -> client.post(make(name, making)), Thread::startVirtualThread);
  }

  private Runnable make(String name, Making making) {
    try {
      Attachment made = making.make();
      return () -> accept(made);
    } catch (IOException | RuntimeException failure) {
      return () -> refuse(name, Client.reason(failure));
    }
  }

  private void accept(Attachment made) {
    List<Attachment> more = Stream.concat(all().stream(), Stream.of(made)).distinct().toList();
    if (Attachment.pictures(more).size() > Attachment.MOST_IMAGES) {
      refuse(made.name(), "a message takes at most " + Attachment.MOST_IMAGES + " images");
      return;
    }
    underWay--;
    set(more);
    if (waiting != null) {
      whenReady(waiting);
    }
  }

  private void refuse(String name, String cause) {
    underWay--;
    waiting = null;
    chat.report("Could not attach " + name + ": " + cause + ".");
    changed();
  }

  /** Runs the action once all work is done, unless any of it fails. */
  void whenReady(Runnable action) {
    waiting = isBusy() ? action : null;
    if (waiting == null) {
      action.run();
    }
  }

  public void remove(Attachment attachment) {
    set(all().stream().filter(it -> !it.equals(attachment)).toList());
  }

  List<Attachment> take() {
    List<Attachment> taken = all();
    set(List.of());
    return taken;
  }

  void restore(List<Attachment> attachments) {
    set(Stream.concat(attachments.stream(), all().stream()).distinct().toList());
  }

  void carryOver() {
    kept.change(it -> it.with(chat.id(), it.of(Memory.NEW)).with(Memory.NEW, List.of()));
  }

  private void set(List<Attachment> attachments) {
    kept.change(it -> it.with(chat.id(), attachments));
    changed();
  }
}
