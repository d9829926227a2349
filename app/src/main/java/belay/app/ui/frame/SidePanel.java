package belay.app.ui.frame;

import static belay.app.ui.look.Controls.styled;

import belay.app.ui.changes.ChangesPanel;
import belay.app.ui.jobs.JobsPanel;
import belay.app.ui.look.Actions;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Latecomer;
import belay.app.ui.look.Room;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Job;
import belay.app.ui.terminal.TerminalPane;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The right column: a conversation's jobs, changes or terminal, under their tabs. */
final class SidePanel extends VBox {
  private static final double NARROW = 360;

  private final JobsPanel jobs;
  private final ChangesPanel changes;
  private final TerminalPane terminal;
  private final Map<Node, Button> tabs;
  private final StackPane action = new StackPane();

  SidePanel(Chat chat, Actions actions, TerminalPane terminal) {
    this.terminal = terminal;
    jobs = new JobsPanel(chat, actions);
    changes = new ChangesPanel(chat);
    Button jobsTab = tab("Jobs", Shortcut.JOBS, jobs.count(), this::showJobs);
    Button changesTab = tab("Changes", Shortcut.CHANGES, changes.count(), () -> select(changes));
    Button terminalTab = tab("Terminal", Shortcut.TERMINAL, new Label(), this::showTerminal);
    Room.narrowerThan(
        NARROW,
        this,
        narrow -> {
          terminalTab.setText(narrow ? "" : "Terminal");
          terminalTab.setGraphic(narrow ? new FontIcon(Feather.TERMINAL) : null);
        });
    setMinWidth(0);
    tabs = Map.of(jobs, jobsTab, changes, changesTab, terminal, terminalTab);
    StackPane body = new StackPane(jobs, Latecomer.of(chat, changes), Latecomer.of(chat, terminal));
    body.setMinHeight(0);
    setVgrow(body, Priority.ALWAYS);
    var header = Controls.row(jobsTab, changesTab, terminalTab, Controls.spacer(), action);
    Controls.rigid(terminalTab);
    getStyleClass().add("side");
    getChildren().addAll(styled(header, "header"), body);
    select(terminal.isVisible() ? terminal : jobs);
  }

  private static Button tab(String name, Shortcut key, Label count, Runnable select) {
    Button tab = Controls.button(name, select, "side-tab");
    count.textProperty().subscribe(text -> tab.setGraphic(text.isEmpty() ? null : count));
    tab.setMinWidth(0);
    Controls.name(tab, key.after(name));
    return tab;
  }

  private void select(Node chosen) {
    tabs.forEach(
        (page, tab) -> {
          page.setVisible(page.equals(chosen));
          Controls.mark(tab, "current", page.equals(chosen));
        });
    action.getChildren().setAll(jobs.isVisible() ? jobs.action() : changes.action());
    Controls.show(action, !terminal.isVisible());
  }

  void showTerminal() {
    select(terminal);
    terminal.focus();
  }

  boolean showsTerminal() {
    return terminal.isVisible();
  }

  boolean showsJobs() {
    return jobs.isVisible();
  }

  void showJobs() {
    select(jobs);
  }

  void reveal(Job job) {
    showJobs();
    jobs.reveal(job);
  }

  void showChanges() {
    select(changes);
    changes.focus();
  }

  void offerRedo(String undo) {
    select(changes);
    changes.offerRedo(undo);
  }

  /** Backs out of what was begun among the changes. */
  void cancel() {
    changes.cancel();
  }
}
