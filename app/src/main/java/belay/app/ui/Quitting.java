package belay.app.ui;

import belay.app.ui.fault.Layers;
import belay.app.ui.quit.QuitGuard;
import belay.app.ui.state.desk.Desk;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The way from closing the window to Belay's end, or to a hidden window. */
final class Quitting {

  /** Completes when every job is gone. */
  final CompletableFuture<Boolean> done = new CompletableFuture<>();

  private final Stage stage;
  private final Layers layers;
  private final Supplier<List<Desk>> desks;
  private final Runnable close;
  private boolean canHide;
  private boolean begun;
  private @Nullable Node focusBefore;

  /** The last argument blocks until the engines are closed. */
  Quitting(Stage stage, Layers layers, Supplier<List<Desk>> desks, Runnable close) {
    this.stage = stage;
    this.layers = layers;
    this.desks = desks;
    this.close = close;

    stage.setOnCloseRequest(
        event -> {
          event.consume();
          request();
        });
  }

  /** Only a window that a later launch can bring back may hide. */
  void allowHiding() {
    canHide = true;
  }

  boolean hasBegun() {
    return begun;
  }

  void request() {
    stage.setIconified(false);
    if (layers.isCovered()) {
      return;
    }
    QuitGuard guard = guard();
    if (guard.hasQuestion()) {
      focusBefore = stage.getScene().getFocusOwner();
      cover(guard);
    } else {
      quit();
    }
  }

  private QuitGuard guard() {
    return new QuitGuard(desks.get(), this::cancel, canHide ? this::hide : null, this::quit);
  }

  private void cover(QuitGuard guard) {
    layers.cover(guard);
    guard.focus();
  }

  void cancel() {
    layers.uncover();
    if (focusBefore != null) {
      focusBefore.requestFocus();
      focusBefore = null;
    }
  }

  private void hide() {
    cancel();
    stage.hide();
  }

  private void quit() {
    begun = true;
    closeLocalTerminals();
    QuitGuard guard = guard();
    if (guard.hasWork()) {
      cover(guard);
      guard.windDown();
    } else {
      stage.hide();
    }
    var _ =
        CompletableFuture.runAsync(close, Thread::startVirtualThread)
            .whenCompleteAsync((_, failure) -> end(failure), Platform::runLater);
  }

  /** Those on another machine wait for the next window. */
  private void closeLocalTerminals() {
    desks.get().stream()
        .filter(desk -> !desk.client().isRemote())
        .flatMap(desk -> desk.chats().all().stream())
        .forEach(chat -> chat.terminals().close());
  }

  private void end(@Nullable Throwable failure) {
    stage.hide();
    if (failure == null) {
      done.complete(true);
    } else {
      done.completeExceptionally(failure);
    }
  }
}
