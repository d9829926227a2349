package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.model.Picture;
import belay.core.protocol.Attachment;
import belay.core.protocol.Filing;
import belay.core.protocol.Request;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class AttachmentTest extends EngineCase {
  private static final Picture DOT = new Picture("image/png", "AAAA");
  private static final Attachment IMAGE = new Attachment.Image("dot.png", DOT);

  @Test
  void aQueuedMessageReachesTheModelAndTheExportWithItsAttachments() {
    rig.ask(new Request.Send(chat.id(), "", List.of(IMAGE, new Attachment.Text("log", "a\nb"))));
    chat.reply(Message.Assistant.saying("Done."), new Completion.Finished());
    assertThat(chat.heard()).contains("dot.png", "<attachment name=\"log\">\na\nb\n</attachment>");
    assertThat(((Message.User) chat.history().getLast()).pictures()).containsExactly(DOT);
    assertThat(rig.ask(new Filing.Export(chat.id(), Filing.Format.MARKDOWN)).text())
        .contains("![](data:image/png;base64,AAAA)", "a\nb");
  }

  @Test
  void aMentionedFileIsReadSoThatItCanBeEditedAtOnce() throws IOException {
    Files.writeString(Files.createDirectory(file("docs")).resolve("my plan.md"), "old\n");
    Files.writeString(file("../outside.txt"), "private");
    chat.rest();
    List<Attachment> mentions =
        Stream.of("docs/my plan.md", "docs/", "Override", "../outside.txt", "nul\0")
            .<Attachment>map(Attachment.Mention::new)
            .toList();
    rig.ask(new Request.Send(chat.id(), "Look", mentions));
    assertThat(chat.heard())
        .contains("1\told", "1\tmy plan.md")
        .doesNotContain("Override", "private");
    chat.call("write_file", "path", "docs/my plan.md", "content", "new\n");
    assertThat(file("docs/my plan.md")).hasContent("new");
  }

  @Test
  void readFileShrinksAnImage() throws IOException {
    var tall = new BufferedImage(100, 9000, BufferedImage.TYPE_INT_RGB);
    ImageIO.write(tall, "png", file("tall").toFile());
    assertThat(chat.call("read_file", "path", "tall")).contains("100×9000, shown at 22×2000");
    assertThat(((Message.ToolResult) chat.history().getLast()).pictures()).hasSize(1);
  }

  @Test
  void tooMuchIsRefusedWithTheLimit() {
    assertThatThrownBy(
            () -> rig.ask(new Request.Send(chat.id(), "Look", Collections.nCopies(21, IMAGE))))
        .hasMessageContaining("at most 20 images");
    var huge = new Attachment.Text("log", "x".repeat(4_000_000));
    assertThatThrownBy(() -> rig.ask(new Request.Send(chat.id(), "Look", List.of(huge))))
        .hasMessageContaining("4 million");
  }
}
