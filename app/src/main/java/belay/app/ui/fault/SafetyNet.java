package belay.app.ui.fault;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Holds the screen. It shows an unexpected error above that, and keeps the window alive. */
public final class SafetyNet extends VBox implements Thread.UncaughtExceptionHandler {
  private static final int TRIES = 3;

  private final Pane screen;
  private final ErrorLog log;
  private final Runnable startOver;
  private final Banner banner;
  private String details = "";
  private boolean layingOut;
  private int failedPasses;

  /** The last argument puts something new on a screen that had to be given up. */
  public SafetyNet(Pane screen, ErrorLog log, Runnable startOver) {
    this.screen = screen;
    this.log = log;
    this.startOver = startOver;
    banner =
        new Banner(
            Feather.ALERT_TRIANGLE,
            "danger",
            button("Copy the details", () -> Controls.copy(details)),
            Controls.iconButton(Feather.X, "Dismiss", this::dismiss));
    screen.setMinSize(0, 0);
    screen.setPrefHeight(0);
    setVgrow(screen, Priority.ALWAYS);
    getChildren().addAll(styled(banner, "across", "fault"), screen);
    sceneProperty().subscribe(scene -> Optional.ofNullable(scene).ifPresent(this::watchPasses));
  }

  private void watchPasses(Scene scene) {
    scene.addPreLayoutPulseListener(() -> layingOut = true);
    scene.addPostLayoutPulseListener(
        () -> {
          layingOut = false;
          failedPasses = 0;
        });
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

  /** A pass that threw leaves its parents deaf to requests for the next, and nothing is painted. */
  private void mend() {
    if (++failedPasses == TRIES) {
      giveUp();
    }
    if (failedPasses <= TRIES) {
      layOutAnew(getScene().getRoot());
      Platform.requestNextPulse();
    }
  }

  private static void layOutAnew(Node node) {
    if (node instanceof Parent parent) {
      parent.requestLayout();
      parent.getChildrenUnmodifiable().forEach(SafetyNet::layOutAnew);
    }
  }

  private void giveUp() {
    Button again = button("Start over", () -> attempt(startOver), "primary");
    screen
        .getChildren()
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
