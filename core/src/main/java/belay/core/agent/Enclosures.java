package belay.core.agent;

import belay.core.model.Message;
import belay.core.protocol.Attachment;
import belay.core.protocol.Stored;
import java.util.StringJoiner;

/** How the model reads a message with attachments. */
final class Enclosures {
  private Enclosures() {}

  /** The attachments come first: a model follows a request best when it ends a long text. */
  static Message.User unfold(Stored.UserSaid said) {
    var text = new StringJoiner("\n\n");
    for (Attachment attachment : said.attachments()) {
      text.add(
          switch (attachment) {
            case Attachment.Image image -> "[Attached image: " + image.name() + "]";
            case Attachment.Text(String name, String content) ->
                "<attachment name=\"" + name + "\">\n" + content + "\n</attachment>";
            case Attachment.Mention(String name, String content, _) ->
                "<read_file path=\"" + name + "\">\n" + content + "\n</read_file>";
          });
    }
    return new Message.User(
        text.add(said.text()).toString(), Attachment.pictures(said.attachments()));
  }
}
