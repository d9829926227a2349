package belay.app.ui.quit;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.row;
import static belay.app.ui.look.Controls.show;
import static belay.app.ui.look.Controls.styled;
import static belay.app.ui.look.Controls.wrapped;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.desk.Desk;
import belay.app.ui.state.desk.Underway;
import belay.app.ui.state.fold.Job;
import belay.core.protocol.Words;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Lies over the window: first to ask, then to show the jobs that are still winding down. */
public final class QuitGuard extends StackPane {
  private final List<Desk> desks;
  private final Label headline = wrapped("", "headline");
  private final Label advice = wrapped("", "muted");
  private final WorkList work = new WorkList();
  private final Button cancel;
  private final Button hide;
  private final Button stop;
  private final Button hurry = button("Stop now", this::hurry, "stop");
  private final boolean canHide;
  private final boolean hasRemotes;
  private boolean windingDown;

  /** Without {@code onHide}, hiding is not offered. */
  public QuitGuard(
      List<Desk> desks, Runnable onCancel, @Nullable Runnable onHide, Runnable onQuit) {
    this.desks = desks.stream().filter(desk -> !desk.client().isRemote()).toList();
    hasRemotes = this.desks.size() < desks.size();
    canHide = onHide != null;
    cancel = button("Cancel", onCancel);
    hide = button("Hide the window", onHide == null ? onCancel : onHide);
    stop = button("Stop and quit", onQuit, "stop");
    var buttons = row(Controls.spacer(), cancel, hide, stop, hurry);
    VBox sheet = styled(new VBox(headline, work, advice, buttons), "quit-sheet");
    sheet.setMaxHeight(USE_PREF_SIZE);
    sheet.setAccessibleRole(AccessibleRole.DIALOG);
    sheet.accessibleTextProperty().bind(headline.textProperty());
    getStyleClass().add("quit-guard");
    getChildren().add(sheet);
    Shortcut.STOP.bind(this, cancel::fire);
    Controls.whileShown(
        this,
        () ->
            this.desks.stream()
                .map(desk -> Underway.watch(desk, this::draw))
                .reduce(Subscription.EMPTY, Subscription::and));
  }

  /** Whether quitting would end anything that the user would miss. */
  public boolean hasQuestion() {
    return underway().stream()
        .anyMatch(it -> it.turn() || !it.commands().isEmpty() || !it.inTerminal().isEmpty());
  }

  public boolean hasWork() {
    return !underway().isEmpty();
  }

  /** A stray key must not end anything, so the harmless button has the focus. */
  public void focus() {
    (windingDown ? this : cancel).requestFocus();
  }

  public void windDown() {
    windingDown = true;
    focus();
    draw();
  }

  private void hurry() {
    underway()
        .forEach(
            it -> it.jobs().stream().filter(Job::isStopping).forEach(it.chat().jobControl()::stop));
  }

  private List<Underway> underway() {
    return desks.stream().flatMap(desk -> Underway.at(desk).stream()).toList();
  }

  private void draw() {
    List<Underway> all = underway();
    work.show(all);
    headline.setText(windingDown ? "Stopping before Belay quits…" : question(all));
    advice.setText(advice());
    cancel.setDisable(windingDown);
    show(cancel, !windingDown);
    show(hide, !windingDown && canHide);
    show(stop, !windingDown);
    show(hurry, windingDown);
  }

  private static String question(List<Underway> all) {
    long jobs =
        all.stream().flatMap(it -> it.commands().stream()).filter(job -> !job.isJoined()).count();
    if (jobs > 0) {
      return "Stop " + Words.count(jobs, "job") + " and quit?";
    }
    return all.stream().anyMatch(Underway::turn) ? "Stop the agent and quit?" : "Quit Belay?";
  }

  private String advice() {
    if (windingDown) {
      return "Each job has a moment to clean up; a client such as docker or ssh has 15 seconds."
          + " Stop now cuts that short, and what a client started elsewhere may then go on.";
    }
    String here =
        canHide
            ? "If you hide the window, the work goes on. Start Belay again to get the window back."
            : "Nothing keeps running on this computer after Belay has quit.";
    return here + (hasRemotes ? " Quitting stops nothing on other machines." : "");
  }
}
