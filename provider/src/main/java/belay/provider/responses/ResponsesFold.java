package belay.provider.responses;

import static belay.core.protocol.Json.MAPPER;

import belay.core.model.Completion;
import belay.core.model.Delta;
import belay.core.model.ToolCall;
import belay.core.model.Usage;
import belay.provider.http.ErrorBody;
import belay.provider.http.Fault;
import belay.provider.wire.Gathering;
import belay.provider.wire.Ids;
import belay.provider.wire.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Gathers a reply: its words from the deltas, and all else from the finished items. */
final class ResponsesFold extends Gathering {
  private final List<ObjectNode> items = new ArrayList<>();
  private final List<ToolCall> calls = new ArrayList<>();
  private final Ids ids = new Ids();

  ResponsesFold(String producer, Consumer<Delta> deltas) {
    super(producer, deltas);
  }

  @Override
  protected boolean take(JsonNode event) throws Fault {
    String piece = event.path("delta").stringValue("");
    JsonNode response = event.path("response");
    switch (Nodes.type(event)) {
      case "response.output_text.delta", "response.refusal.delta" -> pass(Delta.Kind.TEXT, piece);
      case "response.reasoning_summary_text.delta", "response.reasoning_text.delta" ->
          pass(Delta.Kind.REASONING, piece);
      case "response.function_call_arguments.delta" -> weigh(piece);
      case "response.reasoning_summary_part.added" -> paragraph(Delta.Kind.REASONING);
      case "response.output_item.added" -> {
        if (Nodes.type(event.path("item")).equals("message")) {
          paragraph(Delta.Kind.TEXT);
        }
      }
      case "response.output_item.done" -> add(event.path("item"));
      case "response.completed" -> finish(response, new Completion.Finished());
      case "response.incomplete" -> {
        String reason = response.path("incomplete_details").path("reason").stringValue("");
        finish(response, reason.equals("content_filter") ? FILTERED : new Completion.Truncated());
      }
      case "response.failed" -> throw ErrorBody.fault(200, response.path("error").toString());
      default -> {}
    }
    return ending().isEmpty();
  }

  private void add(JsonNode done) {
    if (!(done instanceof ObjectNode item)) {
      return;
    }
    items.add(item);
    if (Nodes.type(item).equals(Items.CALL)) {
      String arguments = item.path("arguments").stringValue("");
      calls.add(
          new ToolCall(
              ids.unique(item.path("call_id").stringValue("")),
              item.path("name").stringValue(""),
              arguments.isEmpty() ? "{}" : arguments));
      item.remove(List.of("call_id", "name", "arguments"));
    } else if (Nodes.type(item).equals("message") && !has(Delta.Kind.TEXT)) {
      item.path("content").forEach(it -> pass(Delta.Kind.TEXT, it.path("text").stringValue("")));
    }
  }

  private void finish(JsonNode response, Completion.Ending ending) {
    if (items.isEmpty()) {
      response.path("output").forEach(this::add);
    }
    JsonNode tokens = response.path("usage");
    if (tokens.isObject()) {
      count(
          new Usage(
              tokens.path("input_tokens").asLong(0),
              tokens.path("input_tokens_details").path("cached_tokens").asLong(0),
              tokens.path("output_tokens").asLong(0)));
    }
    end(ending);
  }

  @Override
  protected List<ToolCall> calls() {
    return List.copyOf(calls);
  }

  /** Reasoning that only the server has cannot go back, nor can the ids of what followed it. */
  @Override
  protected Optional<JsonNode> echo() {
    List<ObjectNode> kept = items.stream().filter(item -> !isHollow(item)).toList();
    if (kept.stream().noneMatch(item -> isReasoning(item) || item.hasNonNull("phase"))) {
      return Optional.empty();
    }
    if (kept.size() < items.size()) {
      kept.stream().filter(item -> !isReasoning(item)).forEach(item -> item.remove("id"));
    }
    return Optional.of(MAPPER.createArrayNode().addAll(kept));
  }

  private static boolean isReasoning(JsonNode item) {
    return Nodes.type(item).equals("reasoning");
  }

  private static boolean isHollow(JsonNode item) {
    return isReasoning(item)
        && item.path("encrypted_content").stringValue("").isEmpty()
        && item.path("content").isEmpty();
  }
}
