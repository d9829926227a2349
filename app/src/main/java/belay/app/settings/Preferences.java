package belay.app.settings;

import static java.util.Objects.requireNonNull;

/**
 * How the user likes the window. {@code belay run} has no use for any of it.
 *
 * @param textSize of the interface's text, in pixels; all else is in proportion
 * @param notifications whether the system tells of what happens while the window is not in front
 * @param titles whether the model is asked for the title of a new conversation
 */
public record Preferences(Shade theme, int textSize, boolean notifications, boolean titles) {
  public enum Shade {
    SYSTEM,
    LIGHT,
    DARK
  }

  public static final int SMALLEST = 10;
  public static final int LARGEST = 24;
  public static final Preferences DEFAULT = new Preferences(Shade.SYSTEM, 14, true, true);

  public Preferences {
    requireNonNull(theme, "\"theme\" must be system, light or dark");
    if (textSize < SMALLEST || textSize > LARGEST) {
      throw new IllegalArgumentException(
          "\"text_size\" must be from " + SMALLEST + " to " + LARGEST);
    }
  }

  public Preferences withTheme(Shade other) {
    return new Preferences(other, textSize, notifications, titles);
  }

  /** As near to this size as is allowed. */
  public Preferences withTextSize(int other) {
    return new Preferences(theme, Math.clamp(other, SMALLEST, LARGEST), notifications, titles);
  }

  /** Larger sizes are further apart. */
  public Preferences larger() {
    return withTextSize(textSize + (textSize < 16 ? 1 : 2));
  }

  public Preferences smaller() {
    return withTextSize(textSize - (textSize <= 16 ? 1 : 2));
  }

  public Preferences withNotifications(boolean on) {
    return new Preferences(theme, textSize, on, titles);
  }

  public Preferences withTitles(boolean on) {
    return new Preferences(theme, textSize, notifications, on);
  }
}
