package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WindowSoak extends WindowCase {
  private static final int CONVERSATIONS = 14;

  // JavaFX lets go of removed nodes only when it paints.
  static {
    System.setProperty(Hands.UNPAINTED, "false");
  }

  @Test
  void nothingInTheWindowHoldsOnToEarlierConversations() {
    server.otherwise(asked -> Answer.text("Heard " + asked.last()));
    start(Mode.ASK);
    List<WeakReference<?>> folds = new ArrayList<>();
    for (int i = 0; i < CONVERSATIONS; i++) {
      user.say("m" + i);
      user.sees("Heard m" + i);
      folds.add(user.read(() -> new WeakReference<>(user.desk().current().conversation())));
      user.robot.interact(() -> user.desk().startNew());
    }
    user.until(
        () -> {
          user.desk().startNew();
          System.gc();
          return folds.stream().filter(fold -> !fold.refersTo(null)).count() <= 10;
        });
  }

  @Test
  void aPasteOfMegabytesIsSentAndOneOfTenTimesThatRefused() {
    start(Mode.ASK, Answer.text("Read."));
    paste("a line\n".repeat(3_000_000));
    user.sees("longer than 3 million characters");
    paste("a line\n".repeat(300_000));
    user.sees("Pasted text");
    user.say("Look");
    user.sees("Read.");
    assertThat(lastAsked().length()).isGreaterThan(2_000_000);
  }

  private void paste(String text) {
    user.click(".message");
    user.robot.interact(
        () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    user.robot.push(KeyCode.SHORTCUT, KeyCode.V);
  }
}
