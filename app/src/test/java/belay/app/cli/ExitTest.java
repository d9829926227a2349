package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.TurnEnd;
import org.junit.jupiter.api.Test;

class ExitTest {
  @Test
  void aTurnThatBelayStopsDoesNotPassForCtrlC() {
    var restless = new TurnEnd(TurnEnd.Kind.INTERRUPTED, "Jobs have woken the agent too often.");
    assertThat(Exit.after(restless)).isOne();
    assertThat(Exit.after(TurnEnd.INTERRUPTED)).isEqualTo(130);
  }
}
