package belay.provider.chat;

import belay.core.model.Completion;
import belay.core.model.Delta;
import belay.core.model.ToolCall;
import belay.core.model.Usage;
import belay.provider.http.Fault;
import belay.provider.wire.Gathering;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Gathers a reply from its chunks. */
final class ChatFold extends Gathering {
  private final Reasoning reasoning = new Reasoning();
  private final Calls calls = new Calls();
  private String fingerprint = "";

  ChatFold(String producer, Consumer<Delta> deltas) {
    super(producer, deltas);
  }

  @Override
  protected boolean take(JsonNode chunk) throws Fault {
    JsonNode choice = chunk.path("choices").path(0);
    fingerprint = chunk.path("system_fingerprint").stringValue(fingerprint);
    add(choice.path("delta"));
    addUsage(chunk.path("usage"));
    finish(choice.path("finish_reason").stringValue(""));
    return true;
  }

  @Override
  protected List<ToolCall> calls() {
    return calls.all();
  }

  @Override
  protected Optional<JsonNode> echo() {
    return reasoning.echo(calls.extras());
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  private void add(JsonNode delta) {
    pass(Delta.Kind.REASONING, reasoning.take(delta));
    addContent(Delta.Kind.TEXT, delta.path("content"));
    addContent(Delta.Kind.TEXT, delta.path("refusal"));
    delta.path("tool_calls").forEach(fragment -> weigh(calls.add(fragment)));
  }

  /** Content is a string or, from Mistral, a list of text and thinking blocks. */
  private void addContent(Delta.Kind kind, JsonNode content) {
    pass(kind, content.stringValue(""));
    for (JsonNode block : content) {
      pass(kind, block.path("text").stringValue(""));
      addContent(Delta.Kind.REASONING, block.path("thinking"));
    }
  }

  private void addUsage(JsonNode tokens) {
    if (tokens.hasNonNull("prompt_tokens")) {
      long input = tokens.path("prompt_tokens").asLong(0);
      // Gemini counts its reasoning in the total alone.
      long rest = tokens.path("total_tokens").asLong(0) - input;
      count(
          new Usage(
              input,
              tokens.path("prompt_tokens_details").path("cached_tokens").asLong(0),
              Math.max(rest, tokens.path("completion_tokens").asLong(0)),
              tokens.path("cost").isNumber() ? tokens.path("cost").asDouble() : null));
    }
  }

  /** Servers disagree on the word for a good end. */
  private void finish(String reason) throws Fault {
    switch (reason) {
      case "" -> {}
      case "length", "model_length" -> end(new Completion.Truncated());
      case "content_filter" -> end(FILTERED);
      case "error", "insufficient_system_resource" ->
          throw new Fault(Fault.Kind.SERVER_ERROR, "the reply ended with \"" + reason + "\"");
      default -> end(new Completion.Finished());
    }
  }
}
