package belay.app.ui.sidebar;

import static belay.app.ui.look.Controls.button;
import static java.util.stream.Collectors.joining;

import belay.app.ui.look.Controls;
import belay.app.ui.state.desk.Filer;
import belay.app.ui.state.desk.Summaries;
import belay.app.ui.worktree.Losses;
import belay.core.protocol.Filing;
import belay.core.protocol.Words;
import java.util.Comparator;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** Says what archiving or deleting a conversation would end, before it does. */
final class EndingCard extends VBox {
  private static final int NAMED = 4;

  private final Button cancel;

  EndingCard(Filer filer, Filer.Pending pending) {
    cancel = button("Cancel", filer::cancel);
    String verb = pending.deletes() ? "Delete" : "Archive";
    getStyleClass().addAll("sheet", "ending-card");
    getChildren()
        .add(
            Controls.wrapped(
                verb + " “" + Words.headline(Summaries.title(pending.conversation()), 50) + "”?",
                "strong"));
    if (pending.deletes()) {
      say(
          "Its transcript, job logs and checkpoints go for good. Your project's files stay.",
          "muted");
    }
    pending.worktree().map(Losses::of).ifPresent(getChildren()::addAll);
    if (pending.work().turn()) {
      say("The agent is at work, and will be stopped.", "warning");
    }
    List<Filing.RunningJob> jobs =
        pending.work().jobs().stream()
            .sorted(Comparator.comparing(job -> job.joinedBy().isEmpty()))
            .toList();
    jobs.stream().limit(NAMED).forEach(job -> say(describe(job), "warning"));
    if (jobs.size() > NAMED) {
      say("Stops " + Words.count(jobs.size() - NAMED, "more job") + ".", "warning");
    }
    getChildren()
        .add(Controls.row(Controls.spacer(), cancel, button(verb, filer::confirm, "stop")));
  }

  /** A stray key must not end anything, so the harmless button has the focus. */
  void focus() {
    cancel.requestFocus();
  }

  private void say(String text, String tone) {
    getChildren().add(Controls.wrapped(text, "small", tone));
  }

  private static String describe(Filing.RunningJob job) {
    String others =
        job.joinedBy().stream()
            .map(title -> "“" + Words.headline(title, 30) + "”")
            .collect(joining(" and "));
    return "Stops job "
        + job.job()
        + (others.isEmpty() ? "" : ", also used by " + others)
        + ": "
        + Words.headline(job.command(), 50);
  }
}
