package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class RunSubagentTest extends RunFixture {
  @Test
  void aSubagentIsRefusedWhatNeedsApprovalAndItsAnswerReachesItsParent() throws Exception {
    server.then(
        Answer.call("subagent", Map.of("title", "Tidy", "task", "Tidy up")),
        Answer.shell("touch made", 5),
        Answer.text("It was refused."),
        Answer.text("Done."));
    var result = run("--mode", "ask", "Delegate");
    assertThat(result.out().lines()).containsExactly("Done.");
    assertThat(result.err()).contains("Refused: Subagent “Tidy”: Run this command? touch made");
    assertThat(server.requests().get(2).last()).contains("Nobody can approve");
    assertThat(lastTold()).isEqualTo("It was refused.");
    assertThat(belay.project().resolve("made")).doesNotExist();
  }
}
