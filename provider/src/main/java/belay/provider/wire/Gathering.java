package belay.provider.wire;

import static belay.core.protocol.Json.MAPPER;

import belay.core.model.Completion;
import belay.core.model.Delta;
import belay.core.model.Message;
import belay.core.model.ToolCall;
import belay.core.model.Usage;
import belay.core.protocol.Json;
import belay.provider.http.Dialect;
import belay.provider.http.ErrorBody;
import belay.provider.http.Fault;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What every API's fold gathers: the words, the reasoning, the count of tokens and the end. */
public abstract class Gathering implements Dialect.Fold {
  protected static final Completion.Ending FILTERED =
      new Completion.Failed(
          "The provider's content filter ended the reply. Put the request another way.");

  /** In characters. It is many times what any model's limit on output allows. */
  private static final int LONGEST_REPLY = 8_000_000;

  private final String producer;
  private final Consumer<Delta> deltas;
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder thought = new StringBuilder();
  private Completion.@Nullable Ending ending;
  private @Nullable Usage usage;
  private long length;

  protected Gathering(String producer, Consumer<Delta> deltas) {
    this.producer = producer;
    this.deltas = deltas;
  }

  /** Takes an event that is no error, and says whether more are to come. */
  protected abstract boolean take(JsonNode event) throws Fault;

  protected abstract List<ToolCall> calls();

  /** What the server will want back besides the words and calls. */
  protected abstract Optional<JsonNode> echo();

  @Override
  public final boolean accept(String data) throws Fault {
    if (data.strip().equals("[DONE]")) {
      return false;
    }
    JsonNode event = Json.tree(data);
    if (event.isMissingNode()) {
      throw new Fault(Fault.Kind.GARBLED, data);
    }
    boolean bareError = event.has("code") && event.has("message");
    if (event.hasNonNull("error") || Nodes.type(event).equals("error") || bareError) {
      throw ErrorBody.fault(200, data);
    }
    boolean more = take(event);
    if (length > LONGEST_REPLY) {
      throw new Fault(Fault.Kind.ENDLESS, "");
    }
    return more;
  }

  /** Counts a piece that is kept, so that a reply without end cannot fill the memory. */
  protected final void weigh(String piece) {
    length += piece.length();
  }

  protected final void pass(Delta.Kind kind, String piece) {
    if (!piece.isEmpty()) {
      weigh(piece);
      gathered(kind).append(piece);
      deltas.accept(new Delta(kind, piece));
    }
  }

  protected final boolean has(Delta.Kind kind) {
    return !gathered(kind).isEmpty();
  }

  /** Sets a new block of a reply off from the one before it. */
  protected final void paragraph(Delta.Kind kind) {
    pass(kind, has(kind) ? "\n\n" : "");
  }

  private StringBuilder gathered(Delta.Kind kind) {
    return kind == Delta.Kind.TEXT ? text : thought;
  }

  /** Some servers finish twice: a bad end stands. */
  protected final void end(Completion.Ending how) {
    if (ending == null || ending instanceof Completion.Finished) {
      ending = how;
    }
  }

  protected final void count(Usage tokens) {
    usage = tokens;
  }

  @Override
  public final Optional<Completion.Ending> ending() {
    return Optional.ofNullable(ending);
  }

  @Override
  public final Message.Assistant message() {
    var echo = echo().map(json -> new Message.Echo(producer, MAPPER.writeValueAsString(json)));
    return new Message.Assistant(text.toString(), thought.toString(), calls(), echo.orElse(null));
  }

  @Override
  public final @Nullable Usage usage() {
    return usage;
  }
}
