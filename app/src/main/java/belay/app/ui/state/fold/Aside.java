package belay.app.ui.state.fold;

import belay.core.protocol.GuidanceEvent;
import java.util.ArrayList;
import java.util.List;

/** Marks where the model's history was changed, or holds a text that came with a message. */
public final class Aside extends Foldable {
  public enum Kind {
    SUMMARY,
    REWIND,
    FORK,
    GUIDANCE,
    PROBLEM,
    ATTACHMENT,
    MODEL
  }

  private final Kind kind;
  private final String headline;
  private final String detail;

  Aside(Kind kind, String headline, String detail) {
    this.kind = kind;
    this.headline = headline;
    this.detail = detail;
  }

  /** What was loaded, which opens to the very text, and then what was not. */
  static List<Aside> of(GuidanceEvent event) {
    List<Aside> rows = new ArrayList<>();
    List<String> problems = event.problems();
    if (!event.text().isEmpty() || problems.isEmpty()) {
      rows.add(new Aside(Kind.GUIDANCE, event.headline(), event.text().strip()));
    }
    if (!problems.isEmpty()) {
      String count = problems.size() == 1 ? "" : problems.size() + " problems. ";
      rows.add(new Aside(Kind.PROBLEM, count + problems.getFirst(), String.join("\n", problems)));
    }
    return rows;
  }

  public Kind kind() {
    return kind;
  }

  @Override
  public String headline() {
    return headline;
  }

  @Override
  public String detail() {
    return detail;
  }
}
