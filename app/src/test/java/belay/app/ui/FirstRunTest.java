package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.settings.Key;
import belay.app.support.Answer;
import belay.app.support.ChatServer;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FirstRunTest extends WindowCase {
  @Test
  void aNewUserTestsAKeyAndStarts() {
    server.then(
        Answer.error(401, "No entry"), Answer.shell("echo ok", 1), Answer.text("At your service."));
    user.open(user.project);
    user.press("Start");
    user.sees(".banner", "Enter a base URL");
    user.fill("#base-url", server.baseUrl());
    user.fill("#model-name", "tiny");
    user.fill("#key", "wrong");
    user.press("Test");
    user.sees(".banner.danger", "key");
    user.fill("#key", "right");
    user.press("Context window and headers…");
    user.fill("#context-window", "32,768");
    user.robot.type(KeyCode.ENTER);
    user.sees(".banner", "It works");
    user.press("Start");
    user.sees("What shall we work on?");

    assertThat(user.keychain.secrets).containsValue("right");
    assertThat(user.home.config().resolve("keys.json")).content().doesNotContain("right");
    user.restart();
    user.sees(".folder", "project");
    user.say("hello");
    user.hears("At your service.");
    assertThat(server.requests())
        .map(ChatServer.Asked::authorization)
        .containsExactly("Bearer wrong", "Bearer right", "Bearer right");
  }

  @Test
  void savedHeadersDoNotFollowTheFormToAnotherServer() {
    start(Mode.ASK);
    user.robot.push(KeyCode.SHORTCUT, KeyCode.COMMA);
    user.press("Context window and headers…");
    user.fill("#headers", "X-Token: secret");
    user.press("Save");
    user.seesNo("#headers");
    user.robot.push(KeyCode.SHORTCUT, KeyCode.COMMA);
    user.sees("#headers", "secret");
    user.fill("#base-url", "http://127.0.0.1:1/v1");
    user.until(() -> user.find("#headers", "secret").isEmpty());
    user.fill("#base-url", server.baseUrl());
    user.sees("#headers", "secret");
  }

  @Test
  void aSavedKeyDoesNotFollowTheFormToAnotherServer() {
    user.home.keys(Map.of()).save(server.baseUrl(), new Key.Saved("secret"));
    start(Mode.ASK, Answer.shell("echo ok", 1));
    user.robot.push(KeyCode.SHORTCUT, KeyCode.COMMA);
    user.press("Test");
    user.sees(".banner", "It works");
    assertThat(server.requests().getLast().authorization()).isEqualTo("Bearer secret");
    try (ChatServer other = new ChatServer().otherwise(_ -> Answer.text("Hi"))) {
      user.fill("#base-url", other.baseUrl());
      user.press("Test");
      user.sees(".banner.warning", "did not call the tool");
      user.click(".choice", "Variable");
      user.fill("#key-variable", "MY_KEY");
      user.press("Test");
      user.until(() -> other.requests().size() == 2);
      assertThat(other.requests())
          .map(ChatServer.Asked::authorization)
          .containsExactly("", "Bearer from-variable");
    }
    user.robot.type(KeyCode.ESCAPE);
    user.sees("What shall we work on?");
  }

  @Test
  void brokenSettingsAreNamed() throws IOException {
    Files.createDirectories(user.home.config());
    Files.writeString(user.home.settings().path(), "{");
    user.open(null);
    user.sees(".banner", "settings.json");
  }

  @Test
  void theDemoRunsByItselfAndLeadsBackToTheSetUp() {
    user.open(null);
    user.press("Try the demo");
    user.sees(".banner", "the model is scripted");

    user.sees(".fold", "joined job j1");

    user.click(".job .stop");
    user.sees(".job", "ended, 0 left");
    user.press("Leave the demo");
    user.sees("Welcome to Belay");
  }
}
