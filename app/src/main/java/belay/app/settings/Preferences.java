package belay.app.settings;

import static java.util.Objects.requireNonNull;

/**
 * How the user likes the window. {@code belay run} has no use for any of it.
 *
 * @param textSize of the interface's text, in pixels; all else is in proportion
 * @param notifications whether the system tells of what happens while the window is not in front
 * @param titles whether the model is asked for the title of a new conversation
 * @param editor the name of a known one, or a command; if empty, the first known one that is found
 */
public record Preferences(
    Shade theme, int textSize, boolean notifications, boolean titles, String editor) {
  public enum Shade {
    SYSTEM,
    LIGHT,
    DARK
  }

  public static final int SMALLEST = 10;
  public static final int LARGEST = 24;
  public static final Preferences DEFAULT = new Preferences(Shade.SYSTEM, 14, true, true, "");

  public Preferences {
    requireNonNull(theme, "\"theme\" must be system, light or dark");
    requireNonNull(editor, "\"editor\" must be a name or a command");
    if (textSize < SMALLEST || textSize > LARGEST) {
      throw new IllegalArgumentException(
          "\"text_size\" must be from " + SMALLEST + " to " + LARGEST);
    }
  }

  public Preferences withTheme(Shade other) {
    return new Preferences(other, textSize, notifications, titles, editor);
  }

  /** As near to this size as is allowed. */
  public Preferences withTextSize(int other) {
    return new Preferences(
        theme, Math.clamp(other, SMALLEST, LARGEST), notifications, titles, editor);
  }

  /** Larger sizes are further apart. */
  public Preferences larger() {
    return withTextSize(textSize + (textSize < 16 ? 1 : 2));
  }

  public Preferences smaller() {
    return withTextSize(textSize - (textSize <= 16 ? 1 : 2));
  }

  public Preferences withNotifications(boolean on) {
    return new Preferences(theme, textSize, on, titles, editor);
  }

  public Preferences withTitles(boolean on) {
    return new Preferences(theme, textSize, notifications, on, editor);
  }

  public Preferences withEditor(String other) {
    return new Preferences(theme, textSize, notifications, titles, other.strip());
  }
}
