package belay.app.ui.subagent;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Controls;
import belay.app.ui.look.MarkIcon;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Visits;
import belay.app.ui.state.fold.Job;
import belay.app.ui.transcript.TranscriptView;
import java.time.Instant;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A subagent's transcript, under a strip with the way back, its state and Stop. */
public final class SubagentPane extends VBox {
  private final TranscriptView transcript;

  /** The action gives the focus to where the user types. */
  public SubagentPane(Chat parent, Visits.Visit visit, Actions actions, Runnable leave) {
    Job job = visit.job();
    Runnable goBack =
        () -> {
          leave.run();
          parent.visits().close();
        };
    Button back = Controls.button("Back", goBack, "quiet");
    back.setGraphic(new FontIcon(Feather.ARROW_LEFT));
    Controls.name(back, "Back to the conversation (Esc)");
    MarkIcon icon = new MarkIcon(job.mark());
    Label title = Controls.elastic(Controls.label(Visible.line(job.command()), "strong"));
    Label facts = Controls.label("", "small", "muted");
    facts.maxWidthProperty().bind(widthProperty().multiply(0.35));
    Button stop = Controls.button("Stop", () -> parent.jobControl().stop(job), "stop");
    stop.setAccessibleText("Stop this subagent");
    transcript = new TranscriptView(visit.chat(), actions, leave);
    setVgrow(transcript, Priority.ALWAYS);
    getStyleClass().add("subagent");
    getChildren()
        .addAll(Controls.styled(Controls.row(back, icon, title, facts, stop), "strip"), transcript);

    Runnable draw =
        () -> {
          icon.show(job.mark());
          facts.setText(job.facts(Instant.now()));
          Controls.show(stop, job.isRunning() && !job.isStopping());
        };
    Controls.whileShown(this, () -> job.watch(draw).and(actions.ticker().follow(job, draw)));
  }

  public TranscriptView transcript() {
    return transcript;
  }
}
