package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class SubagentsTest extends WindowCase {
  private static final Answer DELEGATE =
      Answer.call("subagent", Map.of("title", "Survey", "task", "List the files"));

  @Test
  void itsTranscriptOpensFromItsCardLiveAndFromItsRowAfterARestart() {
    start(
        Mode.ASK, DELEGATE, Answer.shell("echo hi", 30), Answer.text("Two."), Answer.text("Done."));
    user.say("Go");
    user.sees(".approval", "Subagent “Survey”: Run this command?");
    user.click(".job .button", "Transcript");
    user.sees(".subagent", "List the files");
    user.press("Allow");
    user.sees(".subagent", "Two.");
    user.seesNo(".subagent .edit-message");
    user.press("Back");
    user.hears("Done.");

    user.restart();
    user.click(".fold .button", "Transcript");
    user.sees(".subagent", "echo hi");
    user.robot.type(KeyCode.ESCAPE);
    user.seesNo(".subagent");
  }

  @Test
  void stoppingItStopsItsCommand() {
    start(Mode.FULL, DELEGATE, Answer.shell("sleep 600", 600), Answer.text("It was stopped."));
    user.say("Go");
    user.click(".fold .button", "Transcript");
    user.sees(".job .command", "sleep 600");
    user.click(".subagent .strip .button", "Stop");
    user.sees(".job", "ended, 0 left");
    user.press("Back");
    user.hears("It was stopped.");
    assertThat(lastAsked()).startsWith("job j1: stopped (by the user");
  }
}
