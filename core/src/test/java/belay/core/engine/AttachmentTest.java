package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.model.Picture;
import belay.core.protocol.Attachment;
import belay.core.protocol.Filing;
import belay.core.protocol.Request;
import java.util.Collections;
import java.util.List;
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
  void tooMuchIsRefusedWithTheLimit() {
    assertThatThrownBy(
            () -> rig.ask(new Request.Send(chat.id(), "Look", Collections.nCopies(21, IMAGE))))
        .hasMessageContaining("at most 20 images");
    var huge = new Attachment.Text("log", "x".repeat(4_000_000));
    assertThatThrownBy(() -> rig.ask(new Request.Send(chat.id(), "Look", List.of(huge))))
        .hasMessageContaining("4 million");
  }
}
