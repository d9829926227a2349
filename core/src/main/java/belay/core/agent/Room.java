package belay.core.agent;

import belay.core.model.Message;
import belay.core.protocol.Words;
import belay.core.text.Utf8;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How much fits in the context window of the model in use. Sizes are in bytes. */
final class Room {
  /** Stands in for a window that nobody has named or run into. */
  private static final long UNKNOWN = 400_000;

  /** The rest is left for the reply, and for the estimate's error. */
  private static final double USABLE = 0.8;

  private final History history;
  private final Setting setting;
  private @Nullable Integer window;
  private long refused = Long.MAX_VALUE;

  Room(Setting setting, History history, @Nullable Integer window) {
    this.history = history;
    this.window = window;
    this.setting = setting;
  }

  @Nullable Integer window() {
    return window;
  }

  /** The server has refused the history as it is, and perhaps named its window. */
  void overflowed(@Nullable Integer named) {
    refused = Math.min(refused, fixed() + history.bytes());
    window = named == null ? window : named;
  }

  /** What a whole request can hold. */
  long whole() {
    long known = Math.min(refused, window == null ? Long.MAX_VALUE : (long) (window / rate()));
    return known == Long.MAX_VALUE ? UNKNOWN : known;
  }

  /** What the history can have, which may be less than nothing. */
  long forHistory() {
    return (long) ((whole() - fixed()) * USABLE);
  }

  boolean isCrowded() {
    return (window != null || refused != Long.MAX_VALUE) && history.bytes() > forHistory();
  }

  /** Some servers would not refuse such a request, but forget its start. */
  boolean surelyOverflows() {
    return window != null && (fixed() + history.bytes()) * Gauge.FEWEST_TOKENS_PER_BYTE > window;
  }

  /** Of a request with a history of this size. */
  long tokens(long bytes) {
    return Math.round((fixed() + bytes) * rate());
  }

  /** What goes with every request, though it may change from step to step. */
  private long fixed() {
    return instructions() + tools();
  }

  private long instructions() {
    return Utf8.length(setting.systemPrompt());
  }

  private long tools() {
    return setting.tools().specs().stream().mapToLong(Gauge::bytes).sum();
  }

  private double rate() {
    return history.gauge().tokensPerByte(fixed());
  }

  /** For the person: what fills the window, and what to do. */
  String explain() {
    long said =
        history.messages().stream()
            .filter(Message.User.class::isInstance)
            .mapToLong(Gauge::bytes)
            .sum();
    long rest = history.bytes() - said;
    return "The conversation does not fit the context window%s, and a summary would not make enough room. It holds about %s tokens of instructions, %s of tools, %s of your messages and %s of replies and results. %s"
        .formatted(
            window == null ? "" : " of " + Words.tokens(window) + " tokens",
            words(instructions()),
            words(tools()),
            words(said),
            words(rest),
            advice(said, rest));
  }

  private String advice(long said, long rest) {
    if (said > fixed() + rest) {
      return "Shorten your message, or put its bulk in a file and name that.";
    }
    String larger = "the model a larger window and choose it again, or choose another.";
    List<String> files = setting.guidance().files();
    return instructions() > tools() && !files.isEmpty()
        ? "Shorten " + String.join(", ", files) + ", or give " + larger
        : "Give " + larger;
  }

  private String words(long bytes) {
    return Words.tokens(Math.round(bytes * rate()));
  }
}
