package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.settings.Provider;
import belay.app.support.Answer;
import belay.core.model.Endpoint;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class FrameTest extends WindowCase {
  @Test
  void theColumnsAreRemembered() {
    start(Mode.ASK);
    user.robot.push(KeyCode.SHORTCUT, KeyCode.J);
    user.seesNo(".jobs");
    Point2D grip = user.read(() -> User.centre(user.all(".grip").getFirst()));
    double before = sidebarWidth();
    user.robot
        .moveTo(grip)
        .press(MouseButton.PRIMARY)
        .moveTo(grip.add(2, 0))
        .release(MouseButton.PRIMARY);
    user.until(() -> user.all(".sidebar").getFirst().getLayoutBounds().getWidth() > before);
    double resized = sidebarWidth();

    user.restart();
    user.seesNo(".jobs");
    assertThat(sidebarWidth()).isEqualTo(resized);
  }

  @Test
  void aDamagedLogIsABanner() throws IOException {
    start(Mode.ASK, Answer.text("Hello."));
    user.say("go");
    user.hears("Hello.");
    user.quit();
    try (Stream<Path> files = Files.walk(user.home.data())) {
      Path log = files.filter(file -> file.endsWith("log.jsonl")).findAny().orElseThrow();
      List<String> lines = new ArrayList<>(Files.readAllLines(log));
      lines.add(3, "not a record");
      Files.write(log, lines);
    }
    user.open(null);
    user.sees(".banner.across", "log");
    user.hears("Hello.");
  }

  @Test
  void aConversationNeedsAFolder() {
    user.home
        .settings()
        .update(it -> it.withProvider(new Provider(Endpoint.Api.CHAT, server.baseUrl(), "tiny")));
    user.open(null);
    user.say("hello");
    user.sees(".dock .banner", "Choose the folder");
    assertThat(user.draft()).isEqualTo("hello");
    user.seesNo(".conversations .title");
  }

  private double sidebarWidth() {
    return user.read(() -> user.all(".sidebar").getFirst().getLayoutBounds().getWidth());
  }
}
