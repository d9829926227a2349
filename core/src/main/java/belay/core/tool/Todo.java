package belay.core.tool;

import belay.core.conversation.About;
import belay.core.conversation.Journal;
import belay.core.protocol.Label;
import belay.core.protocol.TodoList;
import belay.core.protocol.TodosSet;
import belay.core.protocol.Words;
import java.util.List;

/** Sets the to-do list that the user sees. */
final class Todo implements Tool<Todo.Args> {
  private static final int MOST_ITEMS = 50;
  private static final int LONGEST_ITEM = 200;

  record Args(List<TodosSet.Item> items) {}

  private final Journal journal;

  Todo(Journal journal) {
    this.journal = journal;
  }

  @Override
  public About<Args> about() {
    return new About<>(
        "todo",
        "Replaces your to-do list, which the user sees. Use it for work of several steps, not for a simple task. Keep items short and one in_progress, and mark each completed as soon as it is.",
        Args.class);
  }

  @Override
  public boolean isOfferedTo(Role agent) {
    return agent == Role.MAIN;
  }

  @Override
  public Label label(Args args) {
    return new Label("Updating the to-do list", "Updated the to-do list", "");
  }

  @Override
  public Result run(Args args, Call call) throws ToolFailure {
    if (args.items().size() > MOST_ITEMS
        || args.items().stream().anyMatch(item -> item.text().isBlank())) {
      throw ToolFailure.badArguments("Give at most " + MOST_ITEMS + " items, each with a text.");
    }
    var set =
        new TodosSet(
            args.items().stream()
                .map(
                    item ->
                        new TodosSet.Item(Words.headline(item.text(), LONGEST_ITEM), item.status()))
                .toList());
    var list = new TodoList();
    list.apply(journal.record(set), set);
    return set.items().isEmpty()
        ? Result.of("The list is empty.", "cleared")
        : Result.of(list.text(), list.progress());
  }
}
