package belay.provider.wire;

import belay.core.model.Message;
import belay.core.model.ToolCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Makes a history fit for an API, whichever models wrote it. What becomes of a message depends only
 * on those before it, so a longer history begins as the shorter one did.
 */
public final class Script {
  /** What most APIs take as the id of a call, and all as the name of a tool. */
  public static final Pattern PLAIN_NAME = Pattern.compile("[\\w-]{1,64}");

  private static final String BLANK = "(empty)";
  private static final Message OPENING = new Message.User("Go on.");

  private final Pattern validId;
  private final boolean idsMayRecur;
  private final Set<String> taken = new HashSet<>();
  private final Map<String, String> renamed = new HashMap<>();
  private boolean begun;

  /**
   * @param validId what the API takes as the id of a call
   * @param idsMayRecur whether two replies may use the same id
   */
  public Script(Pattern validId, boolean idsMayRecur) {
    this.validId = validId;
    this.idsMayRecur = idsMayRecur;
  }

  /** A reply that says nothing is left out. */
  static boolean isReply(Message message) {
    return message instanceof Message.Assistant reply
        && !(reply.text().isBlank() && reply.calls().isEmpty());
  }

  /** The next messages. A script has no blank text, and does not begin with a reply. */
  List<Message> goOn(List<Message> messages) {
    var script = new ArrayList<Message>();
    for (Message message : messages) {
      switch (message) {
        case Message.User user ->
            script.add(user.text().isBlank() ? new Message.User(BLANK, user.pictures()) : user);
        case Message.Notice notice ->
            script.add(notice.text().isBlank() ? new Message.Notice(BLANK) : notice);
        case Message.Assistant reply when !isReply(reply) -> {}
        case Message.Assistant reply -> {
          if (!begun) {
            script.add(OPENING);
          }
          if (idsMayRecur) {
            taken.clear();
          }
          script.add(rename(reply));
        }
        case Message.ToolResult result ->
            script.add(
                new Message.ToolResult(
                    renamed.getOrDefault(result.call(), result.call()),
                    result.text().isBlank() ? BLANK : result.text(),
                    result.failed(),
                    result.pictures()));
      }
      begun |= !script.isEmpty();
    }
    return script;
  }

  private Message rename(Message.Assistant reply) {
    var calls = new ArrayList<ToolCall>();
    for (ToolCall call : reply.calls()) {
      String id = call.id();
      for (int n = taken.size(); !validId.matcher(id).matches() || !taken.add(id); n++) {
        id = Ids.numbered(n);
      }
      renamed.put(call.id(), id);
      calls.add(new ToolCall(id, call.name(), call.arguments()));
    }
    return new Message.Assistant(reply.text(), reply.reasoning(), calls, reply.echo());
  }
}
