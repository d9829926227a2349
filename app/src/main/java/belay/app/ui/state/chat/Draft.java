package belay.app.ui.state.chat;

import belay.core.protocol.Attachment;
import belay.core.protocol.Request;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the user sends: a message, or a command after a "!". */
public record Draft(String text, List<Attachment> attachments) {
  public static final Draft EMPTY = new Draft("", List.of());

  /** "![" begins an image in Markdown. */
  private static final Pattern COMMAND = Pattern.compile("!\\s*[^\\s\\[!]");

  public static boolean isCommand(String text) {
    return COMMAND.matcher(text).lookingAt();
  }

  Request.Order to(String conversation) {
    if (isCommand(text)) {
      return new Request.RunCommand(conversation, text.substring(1).strip());
    }
    return new Request.Send(
        conversation,
        text.stripTrailing(),
        Stream.concat(attachments.stream(), Mentions.in(text).map(Attachment.Mention::new))
            .toList());
  }
}
