package belay.app.ui.state;

/** Marks where the model's history was changed, or holds a text that came with a message. */
public final class Aside extends Foldable {
  public enum Kind {
    SUMMARY,
    REWIND,
    FORK,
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
