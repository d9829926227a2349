package belay.app.ui.look;

import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user can have the window do: from the palette, a menu, a key or the composer.
 *
 * @param slash its name after a "/" in the composer, without that
 * @param applies whether it can be done now
 */
public record Command(
    Group group,
    String name,
    @Nullable String slash,
    @Nullable Shortcut shortcut,
    BooleanSupplier applies,
    Runnable action) {
  /** The menu that lists it. */
  public enum Group {
    FILE,
    EDIT,
    VIEW,
    GO,
    CONVERSATION,
    HELP;

    public String title() {
      return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** A command of this menu that always applies. */
    public Command command(String name, Runnable action) {
      return new Command(this, name, null, null, () -> true, action);
    }
  }

  public Command slash(String word) {
    return new Command(group, name, word, shortcut, applies, action);
  }

  public Command key(Shortcut keys) {
    return new Command(group, name, slash, keys, applies, action);
  }

  /** Adds a condition to those that it has. */
  public Command when(BooleanSupplier condition) {
    return new Command(
        group,
        name,
        slash,
        shortcut,
        () -> applies.getAsBoolean() && condition.getAsBoolean(),
        action);
  }

  public boolean appliesNow() {
    return applies.getAsBoolean();
  }

  /** Does nothing if it does not apply. */
  public void run() {
    if (appliesNow()) {
      action.run();
    }
  }
}
