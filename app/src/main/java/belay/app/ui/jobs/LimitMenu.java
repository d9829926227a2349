package belay.app.ui.jobs;

import belay.app.ui.look.Controls;
import belay.app.ui.look.MenuItems;
import belay.core.protocol.Words;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;
import org.jspecify.annotations.Nullable;

/** Shows a job's time limit. The choices count from now, so that none stops the job at once. */
final class LimitMenu extends MenuButton {
  private final OpenJob job;

  LimitMenu(OpenJob job) {
    this.job = job;
    getStyleClass().addAll("quiet", "limit");
    IntStream.of(1, 5, 15, 30).forEach(n -> offer(Words.count(n, "minute"), Duration.ofMinutes(n)));
    IntStream.of(1, 4, 12).forEach(n -> offer(Words.count(n, "hour"), Duration.ofHours(n)));
    add("No limit", null);
  }

  private void offer(String time, Duration more) {
    add("Stop in " + time, more);
  }

  private void add(String text, @Nullable Duration more) {
    getItems().add(MenuItems.of(text, () -> job.allow(more)));
  }

  void display(Optional<Duration> limit) {
    String text = limit.map(age -> "Limit " + Words.age(age)).orElse("No limit");
    if (!text.equals(getText())) {
      setText(text);
      Controls.name(this, text + ". Choose when Belay stops this job");
    }
  }
}
