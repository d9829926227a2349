package belay.app.ui.setup;

import belay.app.settings.Home;
import belay.app.settings.Key;
import belay.app.settings.Keys;
import belay.app.settings.Provider;
import belay.app.settings.Settings;
import belay.app.ui.state.client.Client;
import belay.core.model.Endpoint;
import belay.core.protocol.Refusal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;

/** Works on the settings and the keys in order, and off the window's thread: both may block. */
public final class Keeper {

  /** The settings, and the way to the model that they have in use. */
  public record InUse(Settings settings, Endpoint endpoint) {}

  public final Home home;
  public final Keys keys;
  private final Executor chores =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().name("belay-keys").factory());

  public Keeper(Home home, Keys keys) {
    this.home = home;
    this.keys = keys;
  }

  /** Answers at once, unless the keychain has to be asked. */
  public void load(Settings settings, Consumer<InUse> then, Consumer<String> refused) {
    if (keys.all().containsValue(new Key.InKeychain())) {
      run(() -> inUse(settings), then, refused);
    } else {
      then.accept(inUse(settings));
    }
  }

  /** As {@link #load}, for settings that are not saved, and with every refusal handed on. */
  public void reach(Settings settings, Consumer<InUse> then, Consumer<String> refused) {
    try {
      load(settings, then, refused);
    } catch (Refusal refusal) {
      refused.accept(Client.reason(refusal));
    }
  }

  /** Changes nothing if the model that would be in use has lost its key. */
  public void change(
      UnaryOperator<Settings> change, Consumer<InUse> then, Consumer<String> refused) {
    run(() -> save(change), then, refused);
  }

  InUse save(UnaryOperator<Settings> change) {
    Endpoint endpoint = inUse(change.apply(home.settings().read())).endpoint;
    return new InUse(home.settings().update(change), endpoint);
  }

  /** The callbacks run on the window's thread, and a refusal from either end goes to the second. */
  public <T> void run(Supplier<T> chore, Consumer<T> then, Consumer<String> refused) {
    var _ =
        CompletableFuture.supplyAsync(chore, chores)
            .thenAcceptAsync(then, Platform::runLater)
            .exceptionallyAsync(
                failure -> {
                  refused.accept(Client.explain(failure));
                  return null;
                },
                Platform::runLater);
  }

  private InUse inUse(Settings settings) {
    Provider provider = settings.provider();
    if (provider == null) {
      throw new Refusal("No model is set up.");
    }
    return new InUse(settings, settings.withRecourse(keys.endpoint(provider), keys));
  }
}
