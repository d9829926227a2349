package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.app.support.Answer;
import belay.app.ui.look.Shortcut;
import belay.core.protocol.Mode;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The parts of the window together, where there is least room for them. */
class CrowdingTest extends WindowCase {
  @Test
  void aSmallWindowHoldsEverythingAtOnceAndKeepsRoomForTheTranscript() {
    var items = Collections.nCopies(9, Map.of("text", "Fix it", "status", "pending"));
    start(
        Mode.FULL,
        Answer.call("todo", Map.of("items", items)),
        Answer.call("write_file", Map.of("path", "a", "content", "b")),
        Answer.shell("sleep 600", 0),
        Answer.call(
            "ask_user",
            Map.of("question", "Which?", "choices", List.of("a", "b", "c", "d", "e", "f"))));
    user.say("go");
    user.sees(".question", "Which?");
    user.say("Then this");
    user.sees(".queue", "Then this");
    user.sees(".side .button", "Stop all");

    user.robot.interact(
        () -> {
          user.stage.setWidth(900);
          user.stage.setHeight(600);
        });
    seesAllFit();
    user.robot.interact(() -> user.find(".job .command", "").orElseThrow().requestFocus());
    user.robot.type(KeyCode.ESCAPE);
    user.until(() -> user.find(".message", "").filter(Node::isFocused).isPresent());
    for (int step = 0; step < 3; step++) {
      user.push(Shortcut.LARGER);
    }
    user.seesNo(".sidebar");
    seesAllFit();
  }

  private void seesAllFit() {
    await()
        .atMost(User.PATIENCE)
        .untilAsserted(
            () -> {
              assertThat(bounds(".side").getMinX()).isEqualTo(bounds(".centre").getMaxX());
              assertThat(bounds(".side .button", "Stop all").getMaxX()).isLessThan(900);
              assertThat(bounds(".composer").getMaxY()).isLessThan(600);
              assertThat(bounds(".question .button", "Skip").getMaxY())
                  .isLessThan(bounds(".composer").getMinY());
              assertThat(bounds(".dock").getMinY()).isGreaterThan(170);
            });
  }

  private Bounds bounds(String selector) {
    return bounds(selector, "");
  }

  private Bounds bounds(String selector, String text) {
    return user.read(
        () -> {
          Node node = user.find(selector, text).orElseThrow();
          return node.localToScene(node.getLayoutBounds());
        });
  }
}
