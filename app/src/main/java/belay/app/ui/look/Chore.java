package belay.app.ui.look;

import belay.app.ui.state.client.Client;
import belay.core.protocol.Refusal;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Work that blocks, done off the window's thread. */
public final class Chore {
  public interface Work<T> {
    T run() throws InterruptedException;
  }

  public interface Deed {
    void run() throws InterruptedException;
  }

  private Chore() {}

  /** The callback runs on the window's thread. */
  public static void start(Deed deed, Consumer<String> refused) {
    start(
        () -> {
          deed.run();
          return deed;
        },
        _ -> {},
        refused);
  }

  /** Both callbacks run on the window's thread. Interrupting the result gives the work up. */
  public static <T> Thread start(Work<T> work, Consumer<T> then, Consumer<String> refused) {
    return Thread.startVirtualThread(
        () -> {
          try {
            T result = work.run();
            Platform.runLater(() -> then.accept(result));
          } catch (Refusal refusal) {
            Platform.runLater(() -> refused.accept(Client.reason(refusal)));
          } catch (InterruptedException _) {
            // Nobody waits for it any more.
          }
        });
  }
}
