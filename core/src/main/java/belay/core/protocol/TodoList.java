package belay.core.protocol;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The agent's to-do list: a fold of the log that a rewind takes back too. */
public final class TodoList {
  private final NavigableMap<Long, List<TodosSet.Item>> versions = new TreeMap<>();

  public void apply(long seq, Event event) {
    switch (event) {
      case TodosSet set -> versions.put(seq, set.items());
      case HistoryEvent.Rewound(long message) -> versions.tailMap(message).clear();
      default -> {}
    }
  }

  public List<TodosSet.Item> items() {
    return versions.isEmpty() ? List.of() : versions.lastEntry().getValue();
  }

  /** Also if it is empty. */
  public boolean isFinished() {
    return completed() == items().size();
  }

  public long completed() {
    return items().stream().filter(item -> item.status() == TodosSet.Status.COMPLETED).count();
  }

  /** "2 of 5 done". */
  public String progress() {
    return completed() + " of " + items().size() + " done";
  }

  /** A line for each item, such as "[x] Read the code". */
  public String text() {
    return items().stream().map(item -> box(item.status()) + item.text()).collect(joining("\n"));
  }

  private static String box(TodosSet.Status status) {
    return switch (status) {
      case PENDING -> "[ ] ";
      case IN_PROGRESS -> "[>] ";
      case COMPLETED -> "[x] ";
    };
  }
}
