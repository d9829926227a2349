package belay.app.ui.jobs;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Ticker;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import belay.app.ui.state.desk.Underway;
import belay.app.ui.state.fold.Job;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** The running jobs of the other conversations, folded away. Each leads to its conversation. */
final class Elsewhere extends VBox {
  private final Desk desk;
  private final Chat here;
  private final Actions actions;
  private final Disclosure toggle = new Disclosure();
  private final Cards list = new Cards("cards");
  private final Map<Chat, Node> titles = new HashMap<>();
  private final Map<Job, Node> cards = new HashMap<>();

  Elsewhere(Desk desk, Chat here, Actions actions) {
    this.desk = desk;
    this.here = here;
    this.actions = actions;
    getStyleClass().add("elsewhere");
    getChildren().addAll(toggle, list);
    toggle.selectedProperty().subscribe((_, _) -> draw());
    Controls.whileShown(this, () -> Underway.watch(desk, this::draw));
  }

  private void draw() {
    Instant now = Instant.now();
    List<Node> nodes = new ArrayList<>();
    int count = 0;
    for (Underway other : Underway.at(desk)) {
      List<Job> all = other.chat().equals(here) ? List.of() : other.jobs();
      List<Job> jobs = all.stream().filter(job -> job.outlastedBlink(now)).toList();
      if (jobs.size() < all.size()) {
        Ticker.after(Job.BLINK.dividedBy(4), this::draw);
      }
      count += jobs.size();
      if (toggle.isSelected() && !jobs.isEmpty()) {
        nodes.add(titles.computeIfAbsent(other.chat(), _ -> title(other)));
        jobs.forEach(job -> nodes.add(cards.computeIfAbsent(job, _ -> card(job, other.chat()))));
      }
    }
    list.fill(nodes, Function.identity());
    titles.values().retainAll(nodes);
    cards.values().retainAll(nodes);
    toggle.setText(count + " in other conversations");
    Controls.show(this, count > 0);
  }

  private Node title(Underway other) {
    Button title = Controls.button(other.title(), () -> desk.open(other.chat().id()), "link");
    title.setMinWidth(0);
    Controls.mark(title, "live", true);
    Controls.name(title, "Go to “" + other.title() + "”");
    return title;
  }

  private Node card(Job job, Chat chat) {
    return JobCard.listed(
        job,
        chat,
        actions,
        () -> {
          desk.open(chat.id());
          actions.showJob(job);
        });
  }
}
