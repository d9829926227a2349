package belay.app.ui.composer;

import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Ticker;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Conversation;
import belay.app.ui.state.fold.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** Says why a step is tried again, and counts down to it. */
final class RetryNotice extends StackPane {
  private final Conversation conversation;
  private final Banner banner;
  private boolean ticking;

  RetryNotice(Chat chat) {
    conversation = chat.conversation();
    banner =
        new Banner(
            Feather.REFRESH_CW, "warning", Controls.button("Stop", chat.steering()::interrupt));
    getStyleClass().add("retrying");
    getChildren().add(banner);
    Controls.whileShown(this, () -> conversation.watch(this::draw));
  }

  private void draw() {
    Optional<Status.Setback> setback = conversation.status().setback();
    Duration left =
        setback.map(it -> Duration.between(Instant.now(), it.due())).orElse(Duration.ZERO);
    banner.say(setback.map(it -> it.retry().describe(left)).orElse(""));
    Controls.show(this, setback.isPresent());
    if (left.isPositive() && !ticking) {
      ticking = true;
      Ticker.after(Duration.ofMillis(left.toMillisPart()), this::tick);
    }
  }

  private void tick() {
    ticking = false;
    draw();
  }
}
