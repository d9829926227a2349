package belay.provider.wire;

import belay.core.model.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Encodes histories. Of one that has grown by a step, it encodes only that step. */
public final class Histories {
  private final Supplier<Script> scripts;
  private final Function<List<Message>, List<JsonNode>> elements;

  /** Each is kept for as long as its first message lives. */
  private final Map<Message, Encoded> known = Collections.synchronizedMap(new WeakHashMap<>());

  /**
   * @param elements writes a stretch of a script. Any but the first begins with a reply, after a
   *     message that is none.
   */
  public Histories(Supplier<Script> scripts, Function<List<Message>, List<JsonNode>> elements) {
    this.scripts = scripts;
    this.elements = elements;
  }

  /** The elements of a JSON list, in runs. */
  public List<byte[]> encode(List<Message> history) {
    if (history.isEmpty()) {
      return List.of();
    }
    Encoded last = known.remove(history.getFirst());
    Encoded encoded = last != null && last.goesOnIn(history) ? last : new Encoded();
    List<byte[]> runs = encoded.extendTo(history);
    known.put(history.getFirst(), encoded);
    return runs;
  }

  private final class Encoded {
    private final Script script = scripts.get();
    private final List<byte[]> runs = new ArrayList<>();

    /** All but the first, which would keep its own entry alive. */
    private final List<Message> later = new ArrayList<>();

    private int size;

    boolean goesOnIn(List<Message> history) {
      return size <= history.size()
          && later.equals(history.subList(1, size))
          && (size == history.size()
              || (Script.isReply(history.get(size))
                  && !(history.get(size - 1) instanceof Message.Assistant)));
    }

    List<byte[]> extendTo(List<Message> history) {
      List<Message> stretch = script.goOn(history.subList(size, history.size()));
      if (!stretch.isEmpty()) {
        runs.add(Body.encode(elements.apply(stretch)));
      }
      later.addAll(history.subList(later.size() + 1, history.size()));
      size = history.size();
      return List.copyOf(runs);
    }
  }
}
