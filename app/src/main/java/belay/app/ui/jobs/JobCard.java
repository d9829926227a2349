package belay.app.ui.jobs;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.elastic;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.row;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Controls;
import belay.app.ui.look.MarkIcon;
import belay.app.ui.look.Tail;
import belay.app.ui.look.TextSize;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Conversation;
import belay.app.ui.state.fold.Job;
import belay.app.ui.state.fold.Mark;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Line;
import belay.core.protocol.Member;
import belay.core.protocol.Mode;
import belay.core.protocol.Words;
import java.time.Instant;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** A job in the panel: a card with its tail and Stop while it runs, then two quiet lines. */
final class JobCard extends VBox {
  private static final int TAIL_LINES = 5;
  private static final int COMMAND_HEIGHT = 56;

  private final Job job;
  private final Actions actions;
  private final MarkIcon icon = new MarkIcon(Mark.RUNNING);
  private final Label facts = Controls.wrapped("", "small", "muted", "facts");
  private final Label unconfined = label("Outside the sandbox", "small", "warning", "unconfined");
  private final Label survivors = Controls.wrapped("", "small", "warning", "survivors");
  private final Conversation conversation;
  private final Ports ports;
  private final Tail tail;
  private final Button stop;
  private int tailHeight;
  private Subscription ticks = Subscription.EMPTY;

  private JobCard(Job job, Chat chat, Actions actions, Labeled command, int tailLines) {
    this.job = job;
    this.actions = actions;
    conversation = chat.conversation();
    ports = new Ports(job, actions);
    tail = new Tail(tailLines);
    getStyleClass().add("job");
    setAccessibleText("Job " + job.id());
    command.setTooltip(new Tooltip(command.getText()));
    stop = button("Stop", () -> chat.jobControl().stop(job), "stop");
    Button transcript =
        button(
            "Transcript",
            () -> {
              actions.desk().open(chat.id());
              chat.visits().open(job);
            },
            "quiet");
    transcript.setAccessibleText("Open the transcript of job " + job.id());
    Controls.show(transcript, job.isSubagent());
    getChildren()
        .addAll(row(icon, command, transcript, stop), facts, unconfined, ports, survivors, tail);
    localToSceneTransformProperty().subscribe((_, _) -> drawTail());
    Controls.whileShown(
        this,
        () ->
            job.watch(this::changed)
                .and(conversation.watch(this::drawSandbox))
                .and(() -> ticks.unsubscribe()));
  }

  /** A card that opens on a click, or on Enter. */
  static JobCard listed(Job job, Chat chat, Actions actions, Runnable open) {
    Button command = elastic(button(Visible.line(job.command()), open, "mono", "command"));
    command.setAccessibleText("Open job " + job.id() + ", " + command.getText());
    JobCard card = new JobCard(job, chat, actions, command, TAIL_LINES);
    Controls.mark(card, "listed", true);
    card.setOnMouseClicked(
        click -> {
          if (click.getButton() == MouseButton.PRIMARY) {
            open.run();
          }
        });
    card.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER && card.isFocused()) {
            open.run();
          }
        });
    return card;
  }

  /** The top of an opened job, with more of the command and no tail. */
  static JobCard heading(Job job, Chat chat, Actions actions) {
    Label command = Controls.flowing(label(Visible.text(job.command().strip()), "mono"));
    command.setWrapText(true);
    TextSize.follow(command, scale -> command.setMaxHeight(COMMAND_HEIGHT * scale));
    JobCard card = new JobCard(job, chat, actions, command, 0);
    command.getTooltip().setWrapText(true);
    command.getTooltip().setMaxWidth(600);
    card.setMinHeight(USE_PREF_SIZE);
    return card;
  }

  private void changed() {
    ticks.unsubscribe();
    ticks = actions.ticker().follow(job, this::drawFacts);
    boolean running = job.isRunning();
    if (stop.isFocused() && !running) {
      requestFocus();
    }
    Controls.mark(this, "running", running);
    icon.show(job.mark());
    stop.setText(job.isStopping() ? "Stop now" : "Stop");
    stop.setAccessibleText(stop.getText() + " job " + job.id());
    Controls.show(stop, running);
    drawTail();
    drawFacts();
    drawSandbox();
    ports.draw();
    drawSurvivors(running ? job.survivors() : List.of());
  }

  /** Out of sight, a tail is drawn only if its height changes, so many busy jobs cost little. */
  private void drawTail() {
    List<Line> lines = job.isRunning() ? job.tail() : List.of();
    int height = Math.min(lines.size(), TAIL_LINES);
    if (height != tailHeight || isNearSight()) {
      tailHeight = height;
      tail.show(lines);
    }
  }

  private boolean isNearSight() {
    double top = getLocalToSceneTransform().getTy();
    return getScene() != null
        && top > -2 * getHeight()
        && top < getScene().getHeight() + getHeight();
  }

  private void drawFacts() {
    facts.setText(job.facts(Instant.now()));
  }

  private void drawSandbox() {
    Controls.show(
        unconfined,
        job.isRunning()
            && job.kind() != JobSpec.Kind.SUBAGENT
            && !job.isSandboxed()
            && conversation.mode() == Mode.AUTO);
  }

  private void drawSurvivors(List<Member> left) {
    List<String> names =
        left.stream()
            .map(it -> Words.headline(it.command(), 40) + " (pid " + it.pid() + ")")
            .toList();
    survivors.setText("Could not end " + String.join(", ", names));
    Controls.show(survivors, !left.isEmpty());
  }
}
