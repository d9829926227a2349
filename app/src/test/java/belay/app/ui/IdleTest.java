package belay.app.ui;

import static org.awaitility.Awaitility.await;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class IdleTest extends WindowCase {
  @Test
  void theTimerOfFramesStopsWhileNothingChangesAndStartsAgain() {
    start(Mode.ASK, Answer.text("Awake again."));
    Thread timer =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().equals(Metronome.THREAD))
            .findFirst()
            .orElseThrow();
    // It waits with no deadline only when no beat is due.
    await().atMost(Duration.ofSeconds(45)).until(() -> timer.getState() == Thread.State.WAITING);
    user.say("Hello");
    user.sees("Awake again.");
  }
}
