package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class TextSizeTest extends WindowCase {
  @Test
  void theKeysScaleTextCodeAndIconsAndTheSizeIsKept() {
    start(Mode.FULL, Answer.text("```\nint one;\n```"));
    user.say("Code, please");
    user.hears("int one;");
    List<Double> usual = sizes();

    user.robot.push(KeyCode.SHORTCUT, KeyCode.EQUALS);
    user.robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.EQUALS);
    user.robot.push(KeyCode.SHORTCUT, KeyCode.ADD);
    seesScaled(usual, 18.0 / 14);
    user.restart();
    user.sees("int one;");
    seesScaled(usual, 18.0 / 14);

    user.robot.push(KeyCode.SHORTCUT, KeyCode.MINUS);
    seesScaled(usual, 16.0 / 14);
    user.robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT0);
    seesScaled(usual, 1);
    assertThat(user.draft()).isEmpty();
  }

  private void seesScaled(List<Double> usual, double scale) {
    await()
        .atMost(User.PATIENCE)
        .untilAsserted(
            () ->
                assertThat(sizes())
                    .zipSatisfy(
                        usual, (now, was) -> assertThat(now / was).isCloseTo(scale, within(0.03))));
  }

  private List<Double> sizes() {
    return user.read(
        () ->
            Stream.of(
                    user.find(".code .run", "int"),
                    user.find(".chat-title .text", ""),
                    user.find(".new .ikonli-font-icon", ""))
                .map(it -> it.map(node -> ((Text) node).getFont().getSize()).orElse(0.0))
                .toList());
  }
}
