package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.protocol.JobEvent;
import belay.core.protocol.Request;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class UserCommandTest extends EngineCase {
  @Test
  void itsEndWakesNobodyAndJoinsTheNextMessage() throws InterruptedException {
    chat.rest();
    rig.ask(new Request.RunCommand(chat.id(), "echo mine; exit 3"));
    chat.await(JobEvent.JobEnded.class, 1);
    chat.assertLeftAlone();
    chat.send("Why?");
    assertThat(chat.heard())
        .containsSubsequence("job j1: failed", "The user ran this", "mine", "Why?");
  }

  @Test
  void aSecondCopyIsRefusedAndAnAgentThatWaitsIsWoken() throws IOException {
    rig.ask(new Request.RunCommand(chat.id(), HELD));
    assertThatThrownBy(() -> rig.ask(new Request.RunCommand(chat.id(), HELD)))
        .hasMessageContaining("job j1 is still running");
    assertThat(chat.start(HELD)).startsWith("job j1: running");
    chat.rest();
    letGo();
    assertThat(chat.heard()).contains("job j1: completed");
  }
}
