package belay.app.ui.fault;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import java.time.Duration;
import java.time.Instant;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Logs an unexpected error, shows it above the screen, and keeps the window alive. */
public final class SafetyNet implements Thread.UncaughtExceptionHandler {
  /** Fills an empty screen with new nodes. */
  public interface Screen {
    /** With what it showed before. */
    void redraw();

    /** With something else, since that cannot be shown. */
    void startOver();
  }

  /** A layout that fails again this soon will go on failing. */
  private static final Duration RELAPSE = Duration.ofSeconds(30);

  private final Layers layers;
  private final ErrorLog log;
  private final Screen screen;
  private final Banner banner;
  private String details = "";
  private boolean layingOut;
  private Instant redrawn = Instant.MIN;

  public SafetyNet(Layers layers, ErrorLog log, Screen screen) {
    this.layers = layers;
    this.log = log;
    this.screen = screen;
    banner =
        new Banner(
            Feather.ALERT_TRIANGLE,
            "danger",
            button("Copy the details", () -> Controls.copy(details)),
            Controls.iconButton(Feather.X, "Dismiss", this::dismiss));
    layers.strip.getChildren().add(styled(banner, "across", "fault"));
    layers.scene.addPreLayoutPulseListener(() -> layingOut = true);
    layers.scene.addPostLayoutPulseListener(() -> layingOut = false);
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    log.record(thread, error).ifPresent(report -> Platform.runLater(() -> show(report)));
    if (Platform.isFxApplicationThread() && layingOut) {
      layingOut = false;
      Platform.runLater(this::mend);
    }
  }

  /** Runs what fills the screen, and offers to start over if that fails. */
  public void attempt(Runnable fill) {
    try {
      fill.run();
    } catch (RuntimeException | Error error) {
      uncaughtException(Thread.currentThread(), error);
      giveUp();
    }
  }

  private void show(ErrorLog.Report report) {
    details = report.details();
    banner.say("Belay met an unexpected error: " + report.summary());
  }

  private void dismiss() {
    banner.say("");
  }

  /** JavaFX never again lays out the nodes that an error has passed through, up to the root. */
  private void mend() {
    layers.renew();
    if (Instant.now().isBefore(redrawn.plus(RELAPSE))) {
      giveUp();
    } else {
      redrawn = Instant.now();
      attempt(screen::redraw);
    }
  }

  private void giveUp() {
    Button again = button("Start over", () -> attempt(screen::startOver), "primary");
    layers
        .screen()
        .setAll(
            styled(
                new VBox(
                    label("This cannot be shown", "headline"),
                    Controls.wrapped(
                        "Your conversations are saved, and running jobs go on.", "muted"),
                    again),
                "opening"));
    again.requestFocus();
  }
}
