package belay.app.ui.jobs;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.show;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Banner;
import belay.app.ui.look.Command;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Job;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** An opened job, running or ended: its card, its processes and its whole log. */
final class JobView extends VBox {
  private final Job job;
  private final Disclosure processesToggle = new Disclosure();
  private final ProcessList processes = new ProcessList();
  private final LimitMenu limit;
  private final LogView log;
  private final InputLine input;

  /** A restart asks to {@code open} the new job. */
  JobView(Job job, Chat chat, Actions actions, Runnable back, Consumer<Job> open) {
    this.job = job;
    OpenJob opened = new OpenJob(chat, job);
    LogSearch search = new LogSearch(opened.log());
    SearchBar searchBar = new SearchBar(search);
    Banner problem = new Banner(Feather.ALERT_TRIANGLE, "danger");
    limit = new LimitMenu(opened);
    log = new LogView(job, opened.log(), search);
    input = new InputLine(opened::type);
    Button leave = button("Jobs", back, "quiet", "back");
    leave.setGraphic(new FontIcon(Feather.ARROW_LEFT));
    Controls.name(leave, Shortcut.STOP.after("Back to the list of jobs"));
    Button restart = button("Restart", () -> opened.restart(open), "restart");
    restart.setAccessibleText("Restart job " + job.id());
    show(restart, job.kind().hasProcesses());
    var tools = Controls.row(leave, Controls.spacer(), limit, restart);
    processesToggle.setText("Processes");
    processesToggle.selectedProperty().subscribe((_, _) -> draw());
    setVgrow(log, Priority.ALWAYS);
    styled(this, "job-view")
        .getChildren()
        .addAll(
            styled(tools, "job-tools"),
            problem,
            JobCard.heading(job, chat, actions),
            processesToggle,
            processes,
            searchBar,
            log,
            input);
    actions
        .commands()
        .offer(
            this,
            Command.Group.EDIT
                .command("Search the log", searchBar::focus)
                .key(Shortcut.FIND)
                .when(() -> Controls.hasFocus(this)));
    Shortcut.leave(this, Shortcut.STOP.keys()::match);
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (Shortcut.STOP.keys().match(key)) {
            key.consume();
            back.run();
          }
        });
    Controls.whileShown(
        this, () -> job.watch(this::draw).and(opened.watch(() -> problem.say(opened.problem()))));
  }

  void focus() {
    if (input.isVisible()) {
      input.focus();
    } else {
      log.focus();
    }
  }

  private void draw() {
    boolean running = job.isRunning();
    if (!running && (input.isFocusWithin() || limit.isFocused() || processes.isFocused())) {
      log.focus();
    }
    limit.display(job.limit());
    show(limit, running);
    show(input, running && job.hasTerminal());
    show(processesToggle, running && job.kind().hasProcesses());
    show(processes, running && processesToggle.isSelected());
    if (processes.isVisible()) {
      processes.show(job.processes());
    }
  }
}
