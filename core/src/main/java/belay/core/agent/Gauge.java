package belay.core.agent;

import belay.core.model.Message;
import belay.core.model.ToolSpec;
import belay.core.model.Usage;
import belay.core.text.Utf8;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures prompts in bytes, and turns those into tokens at the rate that the server last showed.
 */
final class Gauge {
  /** No tokenizer does better, so a lower count means that the server dropped something. */
  static final double FEWEST_TOKENS_PER_BYTE = 0.16;

  private static final double USUAL_TOKENS_PER_BYTE = 0.28;
  private static final long BYTES_AROUND_A_MESSAGE = 20;

  /** About as many tokens as providers charge for a screenshot. */
  private static final long BYTES_FOR_A_PICTURE = 5000;

  private long countedBytes;
  private long countedTokens;

  /** The server has counted a history of so many bytes, with the instructions and tools. */
  void calibrate(long bytes, @Nullable Usage usage) {
    if (usage != null && usage.input() > 0) {
      countedBytes = bytes;
      countedTokens = usage.input();
    }
  }

  /** The fixed bytes are those of the instructions and tools. */
  double tokensPerByte(long fixed) {
    return countedTokens == 0
        ? USUAL_TOKENS_PER_BYTE
        : Math.max(FEWEST_TOKENS_PER_BYTE, countedTokens / (double) (fixed + countedBytes));
  }

  static long bytes(List<Message> messages) {
    return messages.stream().mapToLong(Gauge::bytes).sum();
  }

  static long bytes(ToolSpec tool) {
    return BYTES_AROUND_A_MESSAGE + Utf8.length(tool.name() + tool.description() + tool.schema());
  }

  static long bytes(Message message) {
    long bytes =
        BYTES_AROUND_A_MESSAGE
            + Utf8.length(message.text())
            + message.pictures().size() * BYTES_FOR_A_PICTURE;
    if (message instanceof Message.Assistant reply) {
      bytes += reply.echo() == null ? 0 : Utf8.length(reply.reasoning());
      bytes +=
          reply.calls().stream()
              .mapToLong(call -> Utf8.length(call.name() + call.arguments()))
              .sum();
    }
    return bytes;
  }
}
