package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class AttachmentsTest extends WindowCase {
  private void paste(DataFormat format, Object content) {
    user.robot.interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(format, content)));
    user.robot.push(KeyCode.SHORTCUT, KeyCode.V);
  }

  private void paste(Path... files) {
    paste(DataFormat.FILES, Stream.of(files).map(Path::toFile).toList());
  }

  private String lastRequest() {
    return server.requests().getLast().messages().getLast().toString();
  }

  @Test
  void imagesSurviveARestartAndGoToTheModelUnlessRemoved() throws IOException {
    start(Mode.ASK, Answer.text("A stripe."));
    Path tall = user.project.resolveSibling("tall.png");
    ImageIO.write(new BufferedImage(100, 9000, BufferedImage.TYPE_INT_RGB), "png", tall.toFile());
    paste(DataFormat.IMAGE, new WritableImage(30, 20));
    paste(tall);
    Path kept = user.home.data().resolve("attachments.json");
    user.until(() -> Files.exists(kept) && Files.readString(kept).contains("tall.png"));

    user.restart();
    user.until(
        () ->
            user.all(".preview .image-view").stream()
                    .filter(view -> ((ImageView) view).getImage() != null)
                    .count()
                == 2);
    user.click(".chip .icon");
    user.robot.type(KeyCode.ENTER);
    user.hears("A stripe.");
    assertThat(lastRequest())
        .contains("tall.png")
        .containsOnlyOnce("data:image/png;base64,")
        .doesNotContain("Pasted image");
    user.seesNo(".chip");
    user.sees(".pictures .image-view", "");
  }

  @Test
  void aLongPasteIsAChipThatOpensAndGoesWhole() {
    start(Mode.ASK, Answer.text("A log."));
    String log = "first\n" + "again\n".repeat(2000) + "last";
    paste(DataFormat.PLAIN_TEXT, "What is");
    paste(DataFormat.PLAIN_TEXT, log);
    user.press("Pasted text · 2002 lines");
    user.sees(".peek", "first");
    user.robot.type(KeyCode.ESCAPE);
    user.seesNo(".peek");
    user.say(" this?");
    user.hears("A log.");
    assertThat(lastAsked()).contains(log).endsWith("What is this?");
  }

  @Test
  void aFileBecomesAMentionOrATextOrIsRefused() throws IOException {
    start(Mode.ASK, Answer.text("Read both."));
    Path inside = Files.writeString(user.project.resolve("my plan.md"), "inside");
    Path outside = Files.writeString(user.project.resolveSibling("notes.txt"), "\uFEFFoutside");
    paste(Files.write(user.project.resolveSibling("a.out"), new byte[9]));
    user.sees("Could not attach a.out: it is neither");
    paste(Files.writeString(user.project.resolveSibling("big.log"), "x".repeat(1_000_001)));
    user.sees("larger than 1.0 MB");
    paste(inside, outside);
    assertThat(user.draft()).isEqualTo("@\"my plan.md\" ");
    user.robot.type(KeyCode.ENTER);
    user.hears("Read both.");
    assertThat(lastAsked()).contains(">\noutside\n<", "1\tinside");
  }

  @Test
  void aRefusedMessageKeepsItsTextAndAttachments() throws IOException {
    start(Mode.ASK);
    paste(DataFormat.PLAIN_TEXT, "line\n".repeat(99));
    Files.delete(user.project);
    user.say("Look");
    user.sees(".dock .banner", "project");
    user.sees(".chip", "99 lines");
    user.seesDraft("Look");
  }
}
