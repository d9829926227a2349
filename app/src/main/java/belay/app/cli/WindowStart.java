package belay.app.cli;

import belay.app.instance.Instance;
import belay.app.instance.Launch;
import belay.app.settings.Home;
import belay.app.ui.Window;
import belay.app.wiring.WindowEngines;
import belay.core.protocol.Refusal;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens the window, or hands the launch to the one that is open. */
record WindowStart(Home home) {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final Duration DEMO_PATIENCE = Duration.ofSeconds(8);

  int launch(Launch launch) throws InterruptedException {
    Optional<Instance> first;
    try {
      first = Instance.claim(home.data(), launch, launch.demo() ? DEMO_PATIENCE : PATIENCE);
    } catch (Refusal refusal) {
      if (!launch.demo()) {
        throw refusal;
      }
      // The demo needs nothing of the user's, so it can have a window of its own.
      open(launch, null);
      return Exit.DONE;
    }
    if (first.isPresent()) {
      try (Instance instance = first.get()) {
        open(launch, instance);
      }
    }
    return Exit.DONE;
  }

  private void open(Launch launch, @Nullable Instance instance) {
    var engines = new WindowEngines(home);
    if (!launch.demo()) {
      engines.startAhead();
    }
    Window.open(home, home.keys(System.getenv()), engines, launch, instance);
  }
}
