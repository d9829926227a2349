package belay.app.ui.state.desk;

import belay.core.protocol.Summary;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the engine has last said of each of its conversations. */
final class Summaries {
  private final Map<String, Summary> all = new HashMap<>();

  Optional<Summary> find(String id) {
    return Optional.ofNullable(all.get(id));
  }

  Stream<Summary> latestFirst() {
    return all.values().stream()
        .sorted(Comparator.comparing(Summary::updated).reversed().thenComparing(Summary::id));
  }

  void put(Summary summary) {
    all.put(summary.id(), summary);
  }

  void putIfAbsent(Summary summary) {
    all.putIfAbsent(summary.id(), summary);
  }

  void remove(String id) {
    all.remove(id);
  }

  Map<String, Summary> snapshot() {
    return Map.copyOf(all);
  }

  /**
   * Takes in a list that was asked for at the time of this snapshot. What has changed here since is
   * newer than the list, and stays. Returns the ids that the list no longer has.
   */
  Set<String> merge(List<Summary> listed, Map<String, Summary> before) {
    Set<String> gone = new HashSet<>(before.keySet());
    for (Summary summary : listed) {
      gone.remove(summary.id());
      if (Objects.equals(all.get(summary.id()), before.get(summary.id()))) {
        put(summary);
      }
    }
    return gone;
  }
}
