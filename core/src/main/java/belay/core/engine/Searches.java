package belay.core.engine;

import belay.core.conversation.Store;
import belay.core.conversation.Wording;
import belay.core.protocol.Overview;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.LongSupplier;

/** Searches through all conversations, for each client only as long as it wants the answer. */
final class Searches {
  private static final int MOST_HITS = 30;

  private final Store store;
  private final Map<Client, Long> latest = Collections.synchronizedMap(new WeakHashMap<>());

  Searches(Store store) {
    this.store = store;
  }

  Overview.Hits answer(Overview.Search search, Client client) {
    LongSupplier newest = () -> latest.merge(client, search.number(), Math::max);
    String needle = Wording.needle(search.text());
    List<Overview.Hit> hits = new ArrayList<>();
    if (newest.getAsLong() == search.number() && !needle.isEmpty()) {
      for (String id : store.latestFirst()) {
        if (hits.size() == MOST_HITS || newest.getAsLong() != search.number()) {
          return new Overview.Hits(hits, false);
        }
        store.wording(id).find(needle).ifPresent(hits::add);
      }
    }
    return new Overview.Hits(hits, newest.getAsLong() == search.number());
  }
}
