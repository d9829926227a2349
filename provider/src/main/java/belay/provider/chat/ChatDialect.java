package belay.provider.chat;

import belay.core.model.Delta;
import belay.core.model.Endpoint;
import belay.core.model.Message;
import belay.core.model.Prompt;
import belay.core.model.ToolSpec;
import belay.core.model.Tuning;
import belay.provider.http.Dialect;
import belay.provider.wire.Body;
import belay.provider.wire.Histories;
import belay.provider.wire.Nodes;
import belay.provider.wire.Quirk;
import belay.provider.wire.Replay;
import belay.provider.wire.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Chat Completions with one model on one server. */
public final class ChatDialect implements Dialect {
  private static final Message BRIDGE = Message.Assistant.saying("I have the result.");

  private final Endpoint endpoint;
  private final List<Quirk> quirks;
  private final ChatJson json;
  private final Histories histories;
  private final Function<ToolSpec, byte[]> tools = Body.once(tool -> List.of(ChatJson.tool(tool)));

  public ChatDialect(Endpoint endpoint) {
    this.endpoint = endpoint;
    quirks = Quirk.of(endpoint);
    Pattern validId =
        Pattern.compile(quirks.contains(Quirk.SHORT_IDS) ? "\\p{Alnum}{9}" : "\\p{Graph}{1,40}");
    json = new ChatJson(Replay.producer(endpoint), quirks);
    histories =
        new Histories(
            () -> new Script(validId, quirks.contains(Quirk.TELLING_IDS)), this::messages);
  }

  @Override
  public String path() {
    return "chat/completions";
  }

  @Override
  public List<byte[]> encode(Prompt prompt) {
    var messages = new ArrayList<byte[]>();
    messages.add(Body.encode(List.of(ChatJson.said("system", prompt.system()))));
    messages.addAll(histories.encode(prompt.history()));
    return new Body(head())
        .list("tools", prompt.tools().stream().map(tools).toList())
        .list("messages", messages)
        .finish();
  }

  private List<JsonNode> messages(List<Message> script) {
    var messages = new ArrayList<JsonNode>();
    boolean afterResult = false;
    for (Message message : withPicturesShown(script)) {
      boolean asUser = message instanceof Message.User || message instanceof Message.Notice;
      if (afterResult && asUser && quirks.contains(Quirk.REPLY_AFTER_RESULT)) {
        messages.add(json.message(BRIDGE));
      }
      messages.add(json.message(message));
      afterResult = message instanceof Message.ToolResult;
    }
    return messages;
  }

  private ObjectNode head() {
    ObjectNode head = Nodes.object().put("model", endpoint.model()).put("stream", true);
    if (!quirks.contains(Quirk.UNASKED_USAGE)) {
      head.putObject("stream_options").put("include_usage", true);
    }
    Tuning.Effort effort = endpoint.tuning().effort();
    if (effort != null && quirks.contains(Quirk.NESTED_EFFORT)) {
      head.putObject("reasoning").put("effort", Nodes.word(effort));
    } else if (effort != null) {
      head.put("reasoning_effort", Nodes.word(effort));
    }
    if (quirks.contains(Quirk.CACHE_ON_REQUEST)) {
      head.set("cache_control", Nodes.typed("ephemeral"));
    }
    return head;
  }

  /** Only a user may show pictures, and none may speak before each call has its result. */
  private static List<Message> withPicturesShown(List<Message> history) {
    var all = new ArrayList<Message>();
    var shown = new ArrayList<Message>();
    for (Message message : history) {
      if (!(message instanceof Message.ToolResult result)) {
        all.addAll(shown);
        shown.clear();
      } else if (!result.pictures().isEmpty()) {
        String caption = "[From Belay, not the user] The image of call " + result.call() + ":";
        shown.add(new Message.User(caption, result.pictures()));
      }
      all.add(message);
    }
    all.addAll(shown);
    return all;
  }

  @Override
  public Fold fold(Consumer<Delta> deltas) {
    return new ChatFold(Replay.producer(endpoint), deltas);
  }
}
