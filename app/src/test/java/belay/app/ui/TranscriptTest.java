package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class TranscriptTest extends WindowCase {
  private static final String LONG =
      IntStream.range(0, 60)
          .mapToObj(i -> "Paragraph " + i + ".")
          .collect(Collectors.joining("\n\n"));

  @Test
  void itFollowsTheEndOnlyFromTheEndAndReopensWhereItWas() throws IOException {
    start(
        Mode.FULL,
        Answer.shell("until [ -e go ]; do sleep 0.05; done", 600).saying(LONG),
        Answer.text(LONG + " The end."));
    user.say("go");
    user.sees(".transcript", "Background");
    user.robot.type(KeyCode.PAGE_UP);
    user.sees(".to-end", "");
    String top = topRow();

    Files.createFile(user.project.resolve("go"));
    user.until(user::agentRests);
    assertThat(topRow()).isEqualTo(top);

    user.restart();
    user.sees(".to-end", "");
    assertThat(topRow()).isEqualTo(top);
    user.click(".to-end");
    user.sees("The end.");
  }

  @Test
  void aSelectionRunsAcrossMessagesAndPastTheEdge() {
    start(
        Mode.FULL,
        Answer.shell("echo hi", 60).saying("Let me **see**."),
        Answer.text(LONG + "\n\n- item\n\n```sh\nls\n\n  pwd\n```"));
    user.say("my question");
    user.hears("pwd");
    user.click(".transcript .button", "Copy");
    assertThat(user.clipboard()).isEqualTo("ls\n\n  pwd");

    Point2D afterCode = user.read(() -> User.centre(user.find(".code", "pwd").orElseThrow()));
    Point2D corner = user.read(() -> user.all(".transcript").getFirst().localToScreen(10, 1));
    user.robot.moveTo(afterCode).press(MouseButton.PRIMARY).moveTo(corner);
    user.sees(".said", "my question");
    user.until(
        () ->
            user.all(".transcript .scroll-bar").stream()
                .allMatch(it -> ((ScrollBar) it).getValue() == 0));
    user.robot.release(MouseButton.PRIMARY).push(KeyCode.SHORTCUT, KeyCode.C);
    assertThat(user.clipboard())
        .isEqualTo(
            "my question\n\nLet me see.\n\nRan echo hi\n\n" + LONG + "\n• item\n\nls\n\n  pwd");
  }

  @Test
  void reasoningIsFoldedAndOnlyWebLinksOpen() {
    start(
        Mode.ASK,
        Answer.text("[local](file:///etc/passwd)\n\n[web](https://example.test/a)")
            .thinking("private musing"));
    user.say("go");
    user.hears("web");
    user.click(".run", "local");
    user.click(".run", "web");
    user.until(() -> !user.browsed.isEmpty());
    assertThat(user.browsed).containsExactly("https://example.test/a");
    user.seesNo(".fold-body");
    user.click(".fold-toggle", "Thought");
    user.sees(".fold-body", "private musing");

    user.click(".said");
    user.robot.write("no key is lost");
    assertThat(user.draft()).isEqualTo("no key is lost");
  }

  private String topRow() {
    return user.read(
        () -> {
          Node row = user.all(".prose").getFirst();
          return User.words(row) + " at " + row.localToScene(0, 0).getY();
        });
  }
}
