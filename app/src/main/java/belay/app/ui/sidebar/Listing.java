package belay.app.ui.sidebar;

import belay.app.ui.attention.Unseen;
import belay.app.ui.state.Watched;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which lines the sidebar has, and the ways from one conversation to another. */
final class Listing extends Watched {
  /** So that one busy project does not bury the others. */
  private static final int FIRST = 8;

  private static final int MORE = 50;

  private final Desk desk;
  private final Unseen unseen;
  private final Map<String, Integer> lengths = new HashMap<>();
  private boolean archiveOpen;

  Listing(Desk desk, Unseen unseen) {
    this.desk = desk;
    this.unseen = unseen;
  }

  List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    List<Summary> all = desk.summaries().latestFirst().toList();
    for (Project project : Project.of(all.stream())) {
      entries.add(new Entry.Project(project.folder()));
      int room = lengths.getOrDefault(project.folder(), FIRST);
      int folded = 0;
      for (Summary summary : project.conversations()) {
        Entry.Item item = item(summary);
        if (room-- > 0 || item.current() || !item.state().isEmpty()) {
          entries.add(item);
        } else {
          folded++;
        }
      }
      if (folded > 0) {
        entries.add(new Entry.More(project.folder(), folded));
      }
    }
    List<Summary> archived = all.stream().filter(Summary::archived).toList();
    if (!archived.isEmpty()) {
      entries.add(new Entry.Archive(archived.size(), archiveOpen));
      archived.stream().filter(_ -> archiveOpen).map(this::item).forEach(entries::add);
    }
    return entries;
  }

  private Entry.Item item(Summary summary) {
    String id = summary.id();
    return new Entry.Item(
        summary,
        id.equals(desk.current().id()),
        desk.chats().isLoading(id),
        unseen.contains(id),
        !desk.client().contact().isLost());
  }

  void open(@Nullable Entry entry) {
    switch (entry) {
      case Entry.Item item -> desk.open(item.id());
      case Entry.Project(String folder) -> desk.startNew(folder);
      case Entry.More more ->
          lengths.put(more.folder(), lengths.getOrDefault(more.folder(), FIRST) + MORE);
      case Entry.Archive _ -> archiveOpen = !archiveOpen;
      case null -> {}
    }
    changed();
  }

  /** The others in the order of the list, from the one after the current one, and round. */
  List<Entry.Item> onward() {
    List<Entry.Item> items =
        entries().stream()
            .filter(Entry.Item.class::isInstance)
            .map(Entry.Item.class::cast)
            .toList();
    int before = (int) items.stream().takeWhile(it -> !it.current()).count();
    return Stream.concat(items.stream().skip(before + 1L), items.stream().limit(before)).toList();
  }

  /** One that waits for an answer, or else one that finished unseen. */
  Optional<Entry.Item> calling() {
    List<Entry.Item> others = onward();
    return others.stream()
        .filter(Entry.Item::needsUser)
        .findFirst()
        .or(() -> others.stream().filter(Entry.Item::hasFinished).findFirst());
  }
}
