package belay.core.engine;

import belay.core.conversation.SearchText;
import belay.core.conversation.Store;
import belay.core.protocol.Overview;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Searches through all conversations, for each client only as long as it wants the answer. */
final class Searches {
  private static final int MOST_HITS = 30;
  private static final int AT_A_TIME = 100;
  private static final int SIDE_BY_SIDE = 10;

  private final Store store;
  private final Map<Client, Walk> latest = Collections.synchronizedMap(new WeakHashMap<>());

  Searches(Store store) {
    this.store = store;
  }

  Overview.Hits answer(Overview.Search search, Client client) {
    Walk walk = latest.merge(client, new Walk(search), Walk::orNewer);
    return walk.number == search.number() ? walk.step() : new Overview.Hits(List.of(), false, 0);
  }

  /** One search's way through the conversations. */
  private final class Walk {
    private final long number;
    private final String needle;
    private final List<Overview.Hit> hits = new ArrayList<>();
    private @Nullable List<String> left;
    private volatile boolean overtaken;

    Walk(Overview.Search search) {
      number = search.number();
      needle = SearchText.needle(search.text());
    }

    Walk orNewer(Walk other) {
      overtaken = other.number > number;
      return overtaken ? other : this;
    }

    synchronized Overview.Hits step() {
      if (left == null) {
        left = new ArrayList<>(store.latestFirst());
      }
      for (int read = 0; read < AT_A_TIME && !left.isEmpty() && !isOver(); read += SIDE_BY_SIDE) {
        List<String> next = left.subList(0, Math.min(SIDE_BY_SIDE, left.size()));
        next.parallelStream()
            .flatMap(id -> store.folder(id).find(needle).stream())
            .forEachOrdered(hits::add);
        next.clear();
      }
      return new Overview.Hits(
          hits.stream().limit(MOST_HITS).toList(),
          left.isEmpty() && hits.size() <= MOST_HITS,
          isOver() ? 0 : left.size());
    }

    private boolean isOver() {
      return overtaken || hits.size() >= MOST_HITS;
    }
  }
}
