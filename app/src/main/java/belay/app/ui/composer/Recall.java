package belay.app.ui.composer;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A walk back through what the user has sent, which ends at the draft that it began from. */
final class Recall {
  private final Supplier<List<String>> sent;
  private List<String> past = List.of();
  private String draft = "";
  private int back;

  Recall(Supplier<List<String>> sent) {
    this.sent = sent;
  }

  Optional<String> earlier(String current) {
    if (back == 0) {
      past = sent.get().reversed().stream().filter(text -> !text.isBlank()).distinct().toList();
      draft = current;
    }
    return back < past.size() ? Optional.of(past.get(back++)) : Optional.empty();
  }

  Optional<String> later() {
    if (back == 0) {
      return Optional.empty();
    }
    back--;
    return Optional.of(back == 0 ? draft : past.get(back - 1));
  }

  boolean isUnderWay() {
    return back > 0;
  }

  /** Returns the draft that was set aside; empty if none was. */
  String end() {
    String setAside = isUnderWay() ? draft : "";
    back = 0;
    return setAside;
  }
}
