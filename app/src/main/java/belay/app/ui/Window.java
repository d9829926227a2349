package belay.app.ui;

import belay.app.instance.Instance;
import belay.app.instance.Launch;
import belay.app.notify.Notifier;
import belay.app.settings.Home;
import belay.app.settings.Keys;
import belay.app.ui.fault.ErrorLog;
import belay.app.ui.look.EmojiFont;
import belay.core.protocol.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.TextArea;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Opens Belay's window. */
public final class Window {
  private Window() {}

  /**
   * Blocks until the user has quit and the jobs are gone. It can be called once in a process.
   *
   * @param instance brings later launches; without one the window cannot hide
   */
  public static void open(
      Home home, Keys keys, Engines engines, Launch launch, @Nullable Instance instance) {
    CompletableFuture<CompletableFuture<?>> shown = new CompletableFuture<>();
    Platform.setImplicitExit(false);
    if (lacksGraphicsCard()) {
      // Or JavaFX would load the system's software OpenGL, only to turn it down.
      System.getProperties().putIfAbsent("prism.order", "sw");
    }
    var fonts =
        isLinux()
            ? CompletableFuture.runAsync(EmojiFont::install)
            : CompletableFuture.completedFuture(null);
    startToolkit(
        () -> {
          try {
            if (isLinux()) {
              Metronome.install();
            }
            // Desktops match this with Belay's entry. No public API sets it.
            com.sun.glass.ui.Application.GetApplication().setName("belay");
            fonts.join();
            MainWindow window = new MainWindow(new Stage(), home, keys, engines, Window::browse);
            Thread.setDefaultUncaughtExceptionHandler(window.net);
            window.herald.speakThrough(Notifier.ofSystem(System.getenv()));
            Runtime.getRuntime().addShutdownHook(new Thread(window::close));
            shown.complete(window.show(launch));
            if (instance != null) {
              window.serve(instance);
            }
          } catch (RuntimeException | Error e) {
            new ErrorLog(home.errorLog())
                .record(Thread.currentThread(), e)
                .ifPresent(Window::lastWords);
            shown.completeExceptionally(e);
          }
        });
    try {
      shown.join().join();
    } finally {
      Platform.exit();
    }
  }

  private static boolean isLinux() {
    return System.getProperty("os.name").equals("Linux");
  }

  private static boolean lacksGraphicsCard() {
    return isLinux()
        && Stream.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
            .map(Path::of)
            .noneMatch(Files::exists);
  }

  /** Without any of Belay's own look, which may be what has failed. */
  private static void lastWords(ErrorLog.Report report) {
    TextArea details = new TextArea(report.details());
    details.setEditable(false);
    Alert alert = new Alert(Alert.AlertType.ERROR);
    alert.setHeaderText("Belay cannot start: " + report.summary());
    alert.getDialogPane().setContent(details);
    var _ = alert.showAndWait();
  }

  private static void startToolkit(Runnable then) {
    try {
      Platform.startup(then);
    } catch (RuntimeException e) {
      // There is no display, or, as on a server, no library for one.
      String cause =
          e.getCause() instanceof UnsatisfiedLinkError it ? it.getMessage() : e.getMessage();
      throw new Refusal("Cannot open a window: " + cause + ". 'belay run' works without one.", e);
    }
  }

  /** JavaFX lends its way to the browser only to an application. */
  private static void browse(String address) {
    new Application() {
      @Override
      public void start(Stage unused) {}
    }.getHostServices().showDocument(address);
  }
}
