package belay.core.protocol;

import belay.core.model.Usage;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The fold of a conversation's token counts, as its servers reported them. */
public final class Tally {
  /** How many tokens the history takes up. The server has yet to confirm an estimate. */
  public record Fill(long tokens, boolean estimated) {}

  private final NavigableMap<Long, Fill> fills = new TreeMap<>();
  private @Nullable Integer window;
  private @Nullable Usage total;

  public void apply(long seq, Event event) {
    switch (event) {
      case Stored.ModelReplied(_, Usage usage) when usage != null -> {
        total = Usage.sum(total, usage);
        fills.put(seq, new Fill(usage.input() + usage.output(), false));
      }
      case HistoryEvent.Compacted compacted -> {
        total = Usage.sum(total, compacted.usage());
        fills.put(seq, new Fill(compacted.tokens(), true));
      }
      case JobEvent.JobStepped step -> total = Usage.sum(total, step.usage());
      case Stored.Titled titled -> total = Usage.sum(total, titled.usage());
      case HistoryEvent.Rewound(long message) -> fills.tailMap(message).clear();
      case HistoryEvent.ModelUsed used -> window = used.window();
      case HistoryEvent.Forked _ -> total = null;
      default -> {}
    }
  }

  public Optional<Fill> fill() {
    return Optional.ofNullable(fills.lastEntry()).map(Map.Entry::getValue);
  }

  public Optional<Integer> window() {
    return Optional.ofNullable(window);
  }

  /** All that was used, also by steps that have been rewound. */
  public Optional<Usage> total() {
    return Optional.ofNullable(total);
  }
}
