package belay.core.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of the history that a model sees. */
public sealed interface Message {
  String text();

  default List<Picture> pictures() {
    return List.of();
  }

  record User(String text, List<Picture> pictures) implements Message {
    public User(String text) {
      this(text, List.of());
    }
  }

  /** Belay speaking. Providers have no role for that, so the text itself says who it is from. */
  record Notice(String text) implements Message {}

  record Assistant(String text, String reasoning, List<ToolCall> calls, @Nullable Echo echo)
      implements Message {
    public static Assistant saying(String text, ToolCall... calls) {
      return new Assistant(text, "", List.of(calls), null);
    }

    /** Keeps the words of a reply whose calls must not run. */
    public Assistant withoutCalls() {
      return new Assistant(text, reasoning, List.of(), null);
    }
  }

  record ToolResult(String call, String text, boolean failed, List<Picture> pictures)
      implements Message {
    public ToolResult(String call, String text, boolean failed) {
      this(call, text, failed, List.of());
    }
  }

  /** Opaque parts of a reply, such as signed reasoning, that go back to their producer alone. */
  record Echo(String producer, String json) {}
}
