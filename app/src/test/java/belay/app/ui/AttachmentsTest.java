package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.TKClipboard;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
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

  /** The headless platform has no drag and drop, so this sends the events that a desktop would. */
  private void drop(String selector, Map<DataFormat, Object> content) {
    Dragboard board = user.read(() -> DragboardHelper.createDragboard(offering(content)));
    drag(selector, DragEvent.DRAG_OVER, board);
    user.sees(".composer:dropping", "");
    drag(selector, DragEvent.DRAG_DROPPED, board);
    user.seesNo(".composer:dropping");
  }

  /** As on X11, it answers for files that it does not offer with those of an earlier drag. */
  private static TKClipboard offering(Map<DataFormat, Object> content) {
    InvocationHandler answers =
        (_, method, arguments) ->
            switch (method.getName()) {
              case "getTransferModes" -> Set.of(TransferMode.COPY, TransferMode.MOVE);
              case "hasContent" -> content.containsKey(arguments[0]);
              case "getContent" -> content.getOrDefault(arguments[0], List.of(new File("stale")));
              default -> throw new UnsupportedOperationException(method.getName());
            };
    return (TKClipboard)
        Proxy.newProxyInstance(
            TKClipboard.class.getClassLoader(), new Class<?>[] {TKClipboard.class}, answers);
  }

  private void drag(String selector, EventType<DragEvent> type, Dragboard board) {
    user.robot.interact(
        () ->
            user.all(selector)
                .getFirst()
                .fireEvent(
                    new DragEvent(type, board, 0, 0, 0, 0, TransferMode.COPY, null, null, null)));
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
    seesPreviews(2);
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
  void whatIsDroppedOnTheConversationIsTakenIn() throws IOException {
    start(Mode.ASK, Answer.text("Got them."));
    Path inside = Files.writeString(user.project.resolve("plan.md"), "inside");
    Path webp =
        Files.write(
            user.project.resolveSibling("blue.webp"),
            Base64.getDecoder()
                .decode("UklGRiQAAABXRUJQVlA4TBcAAAAvK8EEAAdQs840s/8BICH8ny9F9D+1BwA="));
    Image image = new WritableImage(30, 20);
    drop(".message", Map.of(DataFormat.FILES, List.of(inside.toFile(), webp.toFile())));
    drop(
        ".composer",
        Map.of(DataFormat.PLAIN_TEXT, "https://example.com/a.png", DataFormat.IMAGE, image));
    drop(".dock", Map.of(DataFormat.PLAIN_TEXT, "two cells", DataFormat.IMAGE, image));
    seesPreviews(2);
    assertThat(user.draft()).isEqualTo("@plan.md two cells");
    user.robot.type(KeyCode.ENTER);
    user.sees("Got them.");
    assertThat(lastRequest()).contains("blue.webp", "Pasted image").doesNotContain("image/webp");
  }

  private void seesPreviews(int count) {
    user.until(
        () ->
            user.all(".preview .image-view").stream()
                    .filter(view -> ((ImageView) view).getImage() != null)
                    .count()
                == count);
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
