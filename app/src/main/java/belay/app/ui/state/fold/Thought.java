package belay.app.ui.state.fold;

/** The model's reasoning before a reply. A search reads it on another thread. */
public final class Thought extends Foldable {
  /** While it grows only its end is shown, so that drawing it costs the same however long it is. */
  private static final int SHOWN_WHILE_GROWING = 1500;

  private final StringBuilder text = new StringBuilder();
  private boolean growing = true;

  synchronized void append(String piece) {
    text.append(piece);
    changed();
  }

  synchronized void finish(String whole) {
    text.replace(0, text.length(), whole);
    growing = false;
    changed();
  }

  @Override
  public synchronized String headline() {
    return growing ? "Thinking" : "Thought";
  }

  @Override
  public synchronized String detail() {
    return text.substring(growing ? Math.max(0, text.length() - SHOWN_WHILE_GROWING) : 0).strip();
  }
}
