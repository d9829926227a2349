package belay.core.protocol;

import java.util.List;

/** The agent's whole to-do list, which replaces the one before. */
public record TodosSet(List<Item> items) implements Stored {
  public record Item(String text, Status status) {}

  public enum Status {
    PENDING,
    IN_PROGRESS,
    COMPLETED
  }
}
