package belay.app.ui.state.desk;

import belay.app.ui.state.Watched;
import belay.core.protocol.Request;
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
public final class Summaries extends Watched {
  private static final String UNTITLED = "New conversation";

  private final Desk desk;
  private final Map<String, Summary> all = new HashMap<>();
  private boolean listed;

  Summaries(Desk desk) {
    this.desk = desk;
  }

  /** Asks for them all, and keeps up with them from then on. */
  void list(Runnable then) {
    desk.client().onSummary(this::note);
    desk.client()
        .ask(
            new Request.ListConversations(),
            list -> {
              listed = true;
              list.all().forEach(summary -> all.putIfAbsent(summary.id(), summary));
              then.run();
              changed();
            },
            desk::report);
  }

  /** Finds what other Belays have begun or deleted meanwhile. */
  public void refresh() {
    if (!desk.client().contact().isLost()) {
      Map<String, Summary> before = Map.copyOf(all);
      desk.client()
          .ask(new Request.ListConversations(), list -> merge(list.all(), before), desk::report);
    }
  }

  /** What has changed here since the list was asked for is newer than the list, and stays. */
  private void merge(List<Summary> list, Map<String, Summary> before) {
    Set<String> gone = new HashSet<>(before.keySet());
    for (Summary summary : list) {
      gone.remove(summary.id());
      if (Objects.equals(all.get(summary.id()), before.get(summary.id()))) {
        all.put(summary.id(), summary);
      }
    }
    gone.forEach(desk::forget);
    changed();
  }

  void note(Summary summary) {
    boolean wasElsewhere = isElsewhere(summary.id());
    all.put(summary.id(), summary);
    desk.chats()
        .find(summary.id())
        .ifPresent(
            chat -> {
              chat.ground().moveTo(summary.worktree());
              if (wasElsewhere && !isElsewhere(summary.id())) {
                chat.report("");
              }
            });
    changed();
  }

  void remove(String id) {
    all.remove(id);
  }

  boolean areListed() {
    return listed;
  }

  public Optional<Summary> find(String id) {
    return Optional.ofNullable(all.get(id));
  }

  /** In no order. */
  public Stream<Summary> all() {
    return all.values().stream();
  }

  public Stream<Summary> latestFirst() {
    return all()
        .sorted(Comparator.comparing(Summary::updated).reversed().thenComparing(Summary::id));
  }

  /** Whether another Belay works in it. */
  public boolean isElsewhere(String id) {
    return find(id).filter(it -> it.activity() == Summary.Activity.ELSEWHERE).isPresent();
  }

  public String title(String id) {
    return find(id).map(Summaries::title).orElse(UNTITLED);
  }

  public static String title(Summary summary) {
    return summary.title().isEmpty() ? UNTITLED : summary.title();
  }
}
