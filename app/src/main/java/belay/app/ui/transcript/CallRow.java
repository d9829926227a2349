package belay.app.ui.transcript;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.rigid;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Controls;
import belay.app.ui.look.DiffView;
import belay.app.ui.look.MarkIcon;
import belay.app.ui.look.Shortcut;
import belay.app.ui.look.Tail;
import belay.app.ui.look.Ticker;
import belay.app.ui.look.Visible;
import belay.app.ui.markdown.Target;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Call;
import belay.app.ui.state.fold.Job;
import belay.app.ui.state.fold.Mark;
import belay.core.protocol.Words;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A tool call: icon, verb, object and result, and for a command its job as it goes on. */
final class CallRow extends FoldingRow {
  private static final int TAIL_LINES = 6;

  private final Call call;
  private final Chat chat;
  private final Links links;
  private final Gallery gallery;
  private final MarkIcon icon;
  private final Label verb = rigid(label("", "muted"));
  private final Label object;
  private final Label status = label("", "small", "muted", "status");
  private final Button jobLink;
  private final Button transcript;
  private final Button background;
  private final Button stop;
  private final StackPane counts = rigid(new StackPane());
  private final Ticker ticker;
  private Subscription ticks = Subscription.EMPTY;
  private @Nullable String output;

  CallRow(Call call, Cells cells) {
    super(call, cells.hold());
    this.call = call;
    chat = cells.chat();
    links = cells.links();
    gallery = cells.gallery();
    Actions actions = cells.actions();
    ticker = actions.ticker();
    icon = new MarkIcon(call.mark());
    object = label(Visible.line(call.object()), "mono", "object");
    object.setMinWidth(0);
    object.addEventFilter(MouseEvent.ANY, this::pointedAtObject);
    face.getChildren().addAll(icon, verb, object);
    jobLink = button("", () -> call.job().ifPresent(actions::showJob), "link", "small", "status");
    jobLink.setMinWidth(0);
    background = button("Background", () -> call.job().ifPresent(chat.jobControl()::background));
    Controls.name(background, Shortcut.BACKGROUND.after("Let the agent go on while this runs"));
    stop = button("Stop", () -> call.job().ifPresent(chat.jobControl()::stop), "stop");
    transcript =
        button("Transcript", () -> call.subagent().ifPresent(chat.visits()::open), "quiet");
    transcript.setAccessibleText("Open the transcript of the subagent " + call.object());
    head.getChildren().addAll(counts, status, jobLink, background, stop, transcript);
    Stream.of(status, jobLink)
        .forEach(words -> words.maxWidthProperty().bind(widthProperty().multiply(0.55)));
    Controls.whileShown(this, () -> call.watch(this::changed).and(() -> ticks.unsubscribe()));
  }

  /** The file that the call is about, if there is one to open. */
  Optional<Target> file() {
    return call.file().filter(links::leadsSomewhere);
  }

  @Override
  void show(Finder.@Nullable Match current) {
    super.show(current);
    Controls.mark(object, "link", file().isPresent());
  }

  /** A click on the name of a file opens it, and leaves the row as it is. */
  private void pointedAtObject(MouseEvent mouse) {
    if (mouse.getButton() == MouseButton.PRIMARY && file().isPresent()) {
      mouse.consume();
      if (mouse.getEventType() == MouseEvent.MOUSE_CLICKED && mouse.getClickCount() == 1) {
        links.follow(file().orElseThrow()).action().run();
      }
    }
  }

  private void changed() {
    ticks.unsubscribe();
    ticks = call.job().map(job -> ticker.follow(job, this::drawHead)).orElse(Subscription.EMPTY);
    drawHead();
    refresh();
  }

  private void drawHead() {
    Instant now = Instant.now();
    icon.show(call.mark());
    verb.setText(call.verb());
    boolean linked = call.namesJob(now);
    (linked ? jobLink : status).setText(Words.headline(call.status(now), 80));
    Controls.mark(jobLink, "live", call.mark() == Mark.RUNNING);
    Controls.show(jobLink, linked);
    Controls.show(transcript, call.subagent().isPresent() && !chat.isPartial());
    Controls.show(status, !linked && call.diff().isEmpty());
    Controls.show(counts, call.diff().isPresent());
    call.diff().ifPresent(diff -> counts.getChildren().setAll(DiffView.counts(diff)));
    boolean waiting =
        call.isWaiting()
            && call.job().filter(job -> job.outlastedBlink(now) && !job.isStopping()).isPresent();
    Controls.show(background, waiting);
    Controls.show(stop, waiting);
  }

  @Override
  void drawBody() {
    Job job = call.job().orElse(null);
    boolean live = job != null && job.isRunning() && !job.tail().isEmpty();
    if (job != null && live && (call.isWaiting() || call.isOpen())) {
      body(Tail.class, () -> new Tail(TAIL_LINES)).show(job.tail());
    } else if (!call.isOpen()) {
      showNothing();
    } else if (job != null) {
      drawOutput(job);
    } else if (call.diff().isPresent()) {
      body(DiffView.class, () -> new DiffView(call.diff().orElseThrow(), call.object()));
    } else if (call.picture().isPresent()) {
      body(Button.class, () -> gallery.thumbnail(call.object(), call.picture().orElseThrow()));
    } else {
      showText(call.detail());
    }
  }

  /** What the model was told may be older than the job's end, so this comes from the log. */
  private void drawOutput(Job job) {
    if (output == null && !job.isRunning()) {
      output = "";
      chat.jobControl()
          .readOutput(
              job,
              text -> {
                output = text;
                refresh();
              });
    }
    showText(
        (job.kind().hasProcesses() ? "$ " : "")
            + Visible.text(job.command())
            + "\n"
            + Objects.requireNonNullElse(output, ""));
  }
}
