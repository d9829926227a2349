package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FailuresTest extends WindowCase {
  @Test
  void aWrongUrlIsCorrectedInTheSettingsAndRetried() {
    server.then(Answer.text("Here I am."));
    String wrong = server.baseUrl() + "/wrong";
    user.start(wrong, Mode.ASK);
    user.say("my question");
    user.sees(".ending", "base URL");
    user.sees(".said", "my question");

    user.click(".ending .button", "Settings");
    user.fill("#base-url", server.baseUrl());
    user.press("Save");
    user.press("Retry");
    user.hears("Here I am.");
    assertThat(lastAsked()).isEqualTo("my question");
    user.seesNo(".ending .button");
  }

  @Test
  void aRefusedKeyCanBeRetried() {
    start(Mode.ASK, Answer.error(401, "No entry"), Answer.text("Here I am."));
    user.say("my question");
    user.sees(".ending", "key");
    user.press("Retry");
    user.hears("Here I am.");
    assertThat(lastAsked()).isEqualTo("my question");
  }

  @Test
  void aStreamCutShortLeavesAConversationThatGoesOn() {
    user.home.settings().update(it -> it.withRetries(0));
    start(Mode.ASK, Answer.cut("Half a sen"), Answer.text("Whole again."));
    user.say("my question");
    user.sees(".ending", "Retry");
    user.sees(".said", "my question");
    user.say("go on");
    user.hears("Whole again.");
  }

  @Test
  void anUnknownToolAndBrokenArgumentsAreRowsThatSayWhy() {
    start(
        Mode.ASK,
        Answer.call("teleport", "{}"),
        Answer.call("shell", "{\"command\": "),
        Answer.text("Sorry."));
    user.say("go");
    user.hears("Sorry.");
    assertThat(user.read(() -> user.all(".fold .danger"))).hasSize(2);
    user.click(".fold-toggle", "teleport");
    user.sees(".fold-body", "teleport");
    user.click(".fold-toggle", "shell");
    user.sees(".fold-body", "JSON");
  }

  @Test
  void aRefusedSendKeepsTheText() throws IOException {
    start(Mode.ASK, Answer.text("Here I am."));
    Files.delete(user.project);
    user.say("my question");
    user.sees(".dock .banner", user.project.toString());
    user.seesDraft("my question");

    Files.createDirectory(user.project);
    user.robot.type(KeyCode.ENTER);
    user.hears("Here I am.");
    user.seesNo(".dock .banner");
  }
}
