package belay.app.ui.transcript;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.rigid;
import static belay.app.ui.look.Controls.show;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Controls;
import belay.app.ui.look.DiffView;
import belay.app.ui.look.MarkIcon;
import belay.app.ui.look.Shortcut;
import belay.app.ui.look.Tail;
import belay.app.ui.look.Ticker;
import belay.app.ui.look.Visible;
import belay.app.ui.state.Call;
import belay.app.ui.state.Chat;
import belay.app.ui.state.Job;
import belay.app.ui.state.Mark;
import belay.core.protocol.Words;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A tool call: icon, verb, object and result, and for a command its job as it goes on. */
final class CallRow extends FoldingRow {
  private static final int TAIL_LINES = 6;

  private final Call call;
  private final Chat chat;
  private final Face face;
  private final Label status = label("", "small", "muted", "status");
  private final Button jobLink;
  private final Button background;
  private final Button stop;
  private final StackPane counts = rigid(new StackPane());
  private final Ticker ticker;
  private Subscription ticks = Subscription.EMPTY;
  private @Nullable String output;

  private record Face(MarkIcon icon, Label verb, Label object) {}

  CallRow(Call call, Chat chat, Actions actions, Runnable hold) {
    this(
        call,
        chat,
        actions,
        hold,
        new Face(
            new MarkIcon(call.mark()),
            rigid(label("", "muted")),
            Controls.elastic(label(Visible.line(call.object()), "mono"))));
  }

  private CallRow(Call call, Chat chat, Actions actions, Runnable hold, Face face) {
    super(call, hold, face.icon(), face.verb(), face.object());
    this.call = call;
    this.chat = chat;
    this.face = face;
    ticker = actions.ticker();
    jobLink = button("", () -> call.job().ifPresent(actions::showJob), "link", "small", "status");
    jobLink.setMinWidth(0);
    background = button("Background", () -> call.job().ifPresent(chat::background));
    Controls.name(background, Shortcut.BACKGROUND.after("Let the agent go on while this runs"));
    stop = button("Stop", () -> call.job().ifPresent(chat::stop), "stop");
    head.getChildren().addAll(counts, status, jobLink, background, stop);
    Stream.of(status, jobLink)
        .forEach(words -> words.maxWidthProperty().bind(widthProperty().multiply(0.55)));
    Controls.whileShown(this, () -> call.watch(this::changed).and(() -> ticks.unsubscribe()));
  }

  private void changed() {
    ticks.unsubscribe();
    ticks = call.job().map(job -> ticker.follow(job, this::drawHead)).orElse(Subscription.EMPTY);
    drawHead();
    drawBody();
  }

  private void drawHead() {
    Instant now = Instant.now();
    refresh();
    face.icon().show(call.mark());
    face.verb().setText(call.verb());
    boolean linked = call.namesJob(now);
    (linked ? jobLink : status).setText(Words.headline(call.status(now), 80));
    Controls.mark(jobLink, "live", call.mark() == Mark.RUNNING);
    show(jobLink, linked);
    show(status, !linked && call.diff().isEmpty());
    show(counts, call.diff().isPresent());
    call.diff().ifPresent(diff -> counts.getChildren().setAll(DiffView.counts(diff)));
    boolean waiting =
        call.isWaiting()
            && call.job().filter(job -> job.outlastedBlink(now) && !job.isStopping()).isPresent();
    show(background, waiting);
    show(stop, waiting);
  }

  private void drawBody() {
    Job job = call.job().orElse(null);
    boolean live = job != null && job.isRunning() && !job.tail().isEmpty();
    if (job != null && live && (call.isWaiting() || call.isOpen())) {
      body(Tail.class, () -> new Tail(TAIL_LINES)).show(job.tail());
    } else if (!call.isOpen()) {
      showNothing();
    } else if (job != null) {
      drawOutput(job);
    } else if (call.diff().isPresent()) {
      body(DiffView.class, () -> new DiffView(call.diff().orElseThrow()));
    } else {
      showText(call.detail());
    }
  }

  /** What the model was told may be older than the job's end, so this comes from the log. */
  private void drawOutput(Job job) {
    if (output == null && !job.isRunning()) {
      output = "";
      chat.readOutput(
          job,
          text -> {
            output = text;
            drawBody();
          });
    }
    showText(
        (job.kind().hasProcesses() ? "$ " : "")
            + Visible.text(job.command())
            + "\n"
            + Objects.requireNonNullElse(output, ""));
  }
}
