package belay.app.ui.attention;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.JobEvent;
import belay.core.protocol.Outcome;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class NewsTest {
  private static Optional<String> ended(Outcome outcome, int seconds) {
    return News.of(
        new JobEvent.JobEnded("j1", outcome, Duration.ofSeconds(seconds), null),
        _ -> Optional.of("make"));
  }

  @Test
  void onlyALongJobThatNobodyStoppedIsNews() {
    assertThat(ended(new Outcome.Exited(2), 75)).contains("Job j1 failed after 1m 15s: make");
    assertThat(ended(new Outcome.Stopped(Outcome.Stopper.LIMIT, 1, null), 75)).isPresent();
    assertThat(ended(new Outcome.Stopped(Outcome.Stopper.USER, 1, null), 75)).isEmpty();
    assertThat(ended(new Outcome.Exited(0), 9)).isEmpty();
  }

  @Test
  void aTurnThatTheUserEndedIsNone() {
    assertThat(News.of(new Stored.TurnEnded(TurnEnd.INTERRUPTED), Optional::of)).isEmpty();
    assertThat(News.of(new Stored.TurnEnded(TurnEnd.failed("No credit.")), Optional::of))
        .contains("The turn failed. No credit.");
  }
}
