package belay.app.ui.jobs;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Controls;
import belay.app.ui.state.fold.Job;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** The ports that a job listens on. A click opens one, if it can be reached. */
final class Ports extends FlowPane {
  private final Job job;
  private final Actions actions;
  private List<Integer> shown = List.of();

  Ports(Job job, Actions actions) {
    this.job = job;
    this.actions = actions;
    getStyleClass().add("ports");
  }

  void draw() {
    List<Integer> open = job.isRunning() ? job.ports() : List.of();
    if (!open.equals(shown)) {
      shown = open;
      getChildren()
          .setAll(open.stream().map(job.isOffline() ? Ports::closed : this::link).toList());
    }
    Controls.show(this, !open.isEmpty());
  }

  private Node link(int port) {
    String address = "http://localhost:" + port + "/";
    Button button =
        Controls.button(":" + port, () -> actions.site().browse(address), "port", "small");
    Controls.name(button, "Open " + address);
    return button;
  }

  private static Node closed(int port) {
    Label label =
        Controls.label(":" + port + " cannot be reached", "closed-port", "small", "muted");
    Controls.name(
        label,
        "Port " + port + " cannot be reached: this job runs in the sandbox without the network.");
    return label;
  }
}
