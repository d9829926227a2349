package belay.app.ui.quit;

import static belay.app.ui.look.Controls.elastic;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.rigid;
import static belay.app.ui.look.Controls.row;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.look.MarkIcon;
import belay.app.ui.look.Visible;
import belay.app.ui.state.desk.Underway;
import belay.app.ui.state.fold.Job;
import belay.app.ui.state.fold.Mark;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** What quitting ends, under the titles of its conversations. */
final class WorkList extends ScrollPane {
  private final VBox list = styled(new VBox(), "work");

  WorkList() {
    setContent(list);
    setFitToWidth(true);
    setFocusTraversable(true);
    setAccessibleText("What quitting ends");
  }

  void show(List<Underway> all) {
    list.getChildren().setAll(all.stream().map(WorkList::conversation).toList());
    Controls.show(this, !all.isEmpty());
  }

  private static Node conversation(Underway underway) {
    VBox group = styled(new VBox(label(underway.title(), "section")), "work-group");
    if (underway.turn()) {
      group.getChildren().add(row(new MarkIcon(Mark.RUNNING), label("The agent is working")));
    }
    underway.jobs().forEach(job -> group.getChildren().add(job(job)));
    for (String command : underway.inTerminal()) {
      group.getChildren().add(command(Mark.RUNNING, command, "in the terminal"));
    }
    return group;
  }

  private static Node job(Job job) {
    String facts =
        job.id()
            + (job.isDaemon() ? " · daemon" : "")
            + (job.isJoined() ? " · joined" : "")
            + (job.isStopping() ? " · stopping" : "");
    return command(job.mark(), job.command(), facts);
  }

  private static Node command(Mark mark, String command, String facts) {
    return row(
        new MarkIcon(mark),
        elastic(label(Visible.line(command), "mono")),
        rigid(label(facts, "small", "muted")));
  }
}
