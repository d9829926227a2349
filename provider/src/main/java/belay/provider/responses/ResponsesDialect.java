package belay.provider.responses;

import belay.core.model.Delta;
import belay.core.model.Endpoint;
import belay.core.model.Prompt;
import belay.core.model.ToolSpec;
import belay.core.model.Tuning;
import belay.provider.http.Dialect;
import belay.provider.http.Fault;
import belay.provider.wire.Body;
import belay.provider.wire.Histories;
import belay.provider.wire.Nodes;
import belay.provider.wire.Quirk;
import belay.provider.wire.Replay;
import belay.provider.wire.Script;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.databind.node.ObjectNode;

/** Responses with one model on one server, which is asked to keep nothing. */
public final class ResponsesDialect implements Dialect {

  private final Endpoint endpoint;
  private volatile boolean reasons;
  private final Histories histories;
  private final Function<ToolSpec, byte[]> tools = Body.once(tool -> List.of(Items.tool(tool)));

  public ResponsesDialect(Endpoint endpoint) {
    this.endpoint = endpoint;
    reasons = !Quirk.of(endpoint).contains(Quirk.NO_REASONING);
    var items = new Items(Replay.producer(endpoint));
    histories =
        new Histories(
            () -> new Script(Script.PLAIN_NAME, false),
            script -> script.stream().map(items::of).flatMap(List::stream).toList());
  }

  @Override
  public String path() {
    return "responses";
  }

  @Override
  public List<byte[]> encode(Prompt prompt) {
    return new Body(head().put("instructions", prompt.system()))
        .list("tools", prompt.tools().stream().map(tools).toList())
        .list("input", histories.encode(prompt.history()))
        .finish();
  }

  /** A name does not always tell what a model can do: on Azure, people choose their own. */
  @Override
  public boolean giveWay(Fault refusal) {
    if (refusal.kind() != Fault.Kind.CANNOT_REASON) {
      return false;
    }
    reasons = false;
    return true;
  }

  private ObjectNode head() {
    ObjectNode head =
        Nodes.object().put("model", endpoint.model()).put("stream", true).put("store", false);
    Tuning.Effort effort = endpoint.tuning().effort();
    if (reasons) {
      head.putArray("include").add("reasoning.encrypted_content");
    }
    if (reasons && effort != null) {
      head.putObject("reasoning").put("effort", Nodes.word(effort)).put("summary", "auto");
    }
    return head;
  }

  @Override
  public Fold fold(Consumer<Delta> deltas) {
    return new ResponsesFold(Replay.producer(endpoint), deltas);
  }
}
