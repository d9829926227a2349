package belay.app.ui.jobs;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.show;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Ticker;
import belay.app.ui.servers.ServersSection;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Job;
import belay.app.ui.state.fold.Jobs;
import belay.core.protocol.Words;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A conversation's jobs: those that run, the daemons folded away, and those that have ended. */
public final class JobsPanel extends VBox {
  private final Chat chat;
  private final Jobs jobs;
  private final Actions actions;
  private final Map<Job, JobCard> cards = new HashMap<>();
  private final Label count = label("", "muted", "job-count");
  private final Button stopAll;
  private final Label empty =
      Controls.wrapped(
          "Commands that take more than a moment appear here, where you can watch and stop them.",
          "muted",
          "nothing");
  private final Cards running = new Cards("cards");
  private final Disclosure daemonsToggle = new Disclosure();
  private final Cards daemons = new Cards("cards");
  private final Label endedTitle = label("Ended", "section");
  private final Cards ended = new Cards();
  private final VBox list =
      styled(new VBox(empty, running, daemonsToggle, daemons, endedTitle, ended), "job-list");
  private final ScrollPane scroll = new ScrollPane(list);
  private @Nullable Job revealed;

  public JobsPanel(Chat chat, Actions actions) {
    this.chat = chat;
    this.actions = actions;
    jobs = chat.conversation().jobs();
    list.getChildren()
        .add(list.getChildren().indexOf(endedTitle), new Elsewhere(actions.desk(), chat, actions));
    list.getChildren()
        .add(
            list.getChildren().indexOf(endedTitle),
            new ServersSection(actions.desk(), new Disclosure()));
    stopAll = button("Stop all", chat.jobControl()::stopAll, "quiet");
    getStyleClass().add("jobs");
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    setVgrow(scroll, Priority.ALWAYS);
    getChildren().add(scroll);
    daemonsToggle.selectedProperty().subscribe(this::draw);
    Controls.whileShown(this, () -> jobs.watch(this::draw));
  }

  /** How many run, for the panel's tab. */
  public Label count() {
    return count;
  }

  /** For the header, while this panel is on show. */
  public Button action() {
    return stopAll;
  }

  /** Scrolls to a job and gives it the focus. */
  public void reveal(Job job) {
    showBody(scroll);
    revealed = job;
    jobs.recall(job);
    draw();
    daemonsToggle.setSelected(daemonsToggle.isSelected() || job.isDaemon());
    JobCard card = cards.get(job);
    if (card != null) {
      getScene().getRoot().applyCss();
      getScene().getRoot().layout();
      double hidden = list.getHeight() - scroll.getViewportBounds().getHeight();
      double top = list.sceneToLocal(card.localToScene(0, 0)).getY();
      scroll.setVvalue(hidden > 0 ? Math.clamp(top / hidden, 0, 1) : 0);
      card.requestFocus();
    }
  }

  private void draw() {
    Instant now = Instant.now();
    List<Job> lasting =
        jobs.running().stream()
            .filter(job -> job.outlastedBlink(now) || job.equals(revealed))
            .toList();
    if (lasting.size() < jobs.running().size()) {
      Ticker.after(Job.BLINK.dividedBy(4), this::draw);
    }
    List<Job> commands = lasting.stream().filter(job -> !job.isDaemon()).toList();
    List<Job> background = lasting.stream().filter(Job::isDaemon).toList();
    running.fill(commands, this::card);
    daemons.fill(daemonsToggle.isSelected() ? background : List.of(), this::card);
    ended.fill(jobs.ended(), this::card);
    cards.values().removeIf(card -> card.getParent() == null);
    count.setText(commands.isEmpty() ? "" : Integer.toString(commands.size()));
    daemonsToggle.setText(Words.count(background.size(), "daemon"));
    show(daemonsToggle, !background.isEmpty());
    show(stopAll, !lasting.isEmpty());
    show(endedTitle, !jobs.ended().isEmpty());
    show(empty, lasting.isEmpty() && jobs.ended().isEmpty());
  }

  private JobCard card(Job job) {
    return cards.computeIfAbsent(job, _ -> JobCard.listed(job, chat, actions, () -> open(job)));
  }

  /** The job takes the list's place, so the list has nothing to draw meanwhile. */
  private void open(Job job) {
    JobView view = new JobView(job, chat, actions, () -> reveal(job), this::open);
    showBody(view);
    view.applyCss();
    view.focus();
  }

  private void showBody(Node body) {
    if (!getChildren().contains(body)) {
      setVgrow(body, Priority.ALWAYS);
      getChildren().set(getChildren().size() - 1, body);
    }
  }
}
