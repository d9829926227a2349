package belay.app.ui;

import belay.app.instance.Instance;
import belay.app.instance.Launch;
import belay.app.settings.Home;
import belay.app.settings.Keys;
import belay.app.ui.attention.Herald;
import belay.app.ui.fault.ErrorLog;
import belay.app.ui.fault.Layers;
import belay.app.ui.fault.SafetyNet;
import belay.app.ui.frame.Placement;
import belay.app.ui.look.Commands;
import belay.app.ui.look.Theme;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;

/**
 * The window as the desktop knows it: from its first showing, through later launches, to its end.
 */
final class MainWindow {
  final Layers layers = new Layers();
  final SafetyNet net;
  final Herald herald;
  final Screens screens;

  private final Stage stage;
  private final WindowFiles files;
  private final Quitting quitting;
  private volatile boolean closing;

  MainWindow(Stage stage, Home home, Keys keys, Engines engines, Consumer<String> browser) {
    this.stage = stage;
    files = new WindowFiles(home);
    Theme.apply(stage, layers.scene, files.preferences);
    herald = new Herald(stage, files.preferences, this::raise);
    var commands = new Commands();
    var errors = new ErrorLog(home.errorLog());
    screens =
        new Screens(
            home, keys, engines, errors, new Fittings(layers, commands, herald, files, browser));
    net = new SafetyNet(layers, errors, screens);
    quitting = new Quitting(stage, layers, screens::desks, this::close);
    WindowCommands.install(commands, stage, layers, files.preferences, quitting::request);
  }

  /** The result completes when the user has quit and every job is gone. */
  CompletableFuture<?> show(Launch launch) {
    Placement.restore(stage, files.layout);
    layers.expect(stage.getWidth(), stage.getHeight());
    stage.setTitle("Belay");
    stage.setScene(layers.scene);
    net.attempt(() -> screens.begin(launch));
    Entrance.when(screens::isFilled, this::raise);
    return quitting.done;
  }

  /** Takes the launches that follow this one, which is what lets the window hide. */
  void serve(Instance instance) {
    quitting.allowHiding();
    instance.serve(
        launch ->
            !closing
                && CompletableFuture.supplyAsync(() -> showAgain(launch), Platform::runLater)
                    .join());
  }

  private boolean showAgain(Launch launch) {
    if (quitting.hasBegun()) {
      return false;
    }
    quitting.cancel();
    screens.follow(launch);
    raise();
    return true;
  }

  private void raise() {
    if (!quitting.hasBegun()) {
      stage.show();
      stage.setIconified(false);
      stage.toFront();
      stage.requestFocus();
    }
  }

  /** Blocks until all that the window keeps is written and every job is gone. */
  void close() {
    closing = true;
    files.write();
    screens.workplaces.close();
  }
}
