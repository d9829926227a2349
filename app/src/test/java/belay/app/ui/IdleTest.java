package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.app.support.Answer;
import belay.app.ui.look.Shortcut;
import belay.core.protocol.Mode;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.control.Control;
import org.junit.jupiter.api.Test;

class IdleTest extends WindowCase {
  @Test
  void theTimerOfFramesStopsWhenPausedAndGoesOnWhenResumed() {
    var beats = new AtomicInteger();
    var timer = new Metronome(beats::incrementAndGet);
    var patiently = await().pollInterval(Duration.ofMillis(5)).atMost(Duration.ofSeconds(45));
    timer.start(1);
    patiently.until(() -> beats.get() > 1);
    timer.pause();
    beats.set(0);
    // One may have been under way.
    patiently.during(Duration.ofMillis(100)).until(() -> beats.get() <= 1);
    timer.resume();
    patiently.until(() -> beats.get() > 2);
    timer.stop();
  }

  /** One that does keeps the window drawing, and can go on after its field has gone. */
  @Test
  void noCaretBlinks() {
    start(
        Mode.FULL,
        Answer.call("write_file", Map.of("path", "a", "content", "b")),
        Answer.text("Written."));
    user.say("Write");
    user.hears("Written.");
    user.push(Shortcut.CHANGES);
    allAreSteady(".comment");
    user.push(Shortcut.SETTINGS);
    user.press("Context window and headers…");
    allAreSteady("#headers");
  }

  private void allAreSteady(String sign) {
    user.sees(sign, "");
    assertThat(
            user.read(
                () ->
                    user.all(".text-input").stream()
                        .map(input -> ((Control) input).getSkin().getClass().getName())
                        .toList()))
        .isNotEmpty()
        .allMatch(skin -> skin.startsWith("belay."));
  }
}
