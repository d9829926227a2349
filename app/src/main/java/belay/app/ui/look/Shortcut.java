package belay.app.ui.look;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCharacterCombination;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * The window's keys. Mod is Ctrl, or Cmd on macOS.
 *
 * @param elsewhere knows the same keys as other keyboards have them
 */
public record Shortcut(KeyCombination keys, Predicate<KeyEvent> elsewhere) {
  public static final boolean ON_WINDOWS = System.getProperty("os.name").startsWith("Windows");
  public static final boolean ON_MAC = System.getProperty("os.name").startsWith("Mac");

  public static final Shortcut NEW = mod(KeyCode.N);
  public static final Shortcut BACKGROUND = mod(KeyCode.B);
  public static final Shortcut JOBS = mod(KeyCode.J);
  public static final Shortcut CHANGES = mod(KeyCode.D);
  public static final Shortcut SETTINGS = mod(KeyCode.COMMA);
  public static final Shortcut COPY = mod(KeyCode.C);
  public static final Shortcut SELECT_ALL = mod(KeyCode.A);
  public static final Shortcut FIND = mod(KeyCode.F);
  public static final Shortcut PALETTE = mod(KeyCode.K);
  public static final Shortcut NEXT =
      ON_MAC ? modShift(KeyCode.CLOSE_BRACKET) : mod(KeyCode.PAGE_DOWN);
  public static final Shortcut PREVIOUS =
      ON_MAC ? modShift(KeyCode.OPEN_BRACKET) : mod(KeyCode.PAGE_UP);
  public static final Shortcut QUIT = mod(KeyCode.Q);
  public static final Shortcut SIDEBAR = modShift(KeyCode.B);
  public static final Shortcut HAND_OVER = modShift(KeyCode.H);

  /** Ctrl on macOS too. Many keyboards have no such key, and use Mod+Shift+T. */
  public static final Shortcut TERMINAL =
      new Shortcut(
          new KeyCodeCombination(KeyCode.BACK_QUOTE, KeyCombination.CONTROL_DOWN),
          modShift(KeyCode.T)::matches);

  public static final Shortcut STOP = new Shortcut(new KeyCodeCombination(KeyCode.ESCAPE));

  public static final Shortcut LARGER = sign("+", KeyCode.PLUS, KeyCode.EQUALS, KeyCode.ADD);
  public static final Shortcut SMALLER = sign("-", KeyCode.MINUS, KeyCode.SUBTRACT);
  public static final Shortcut USUAL_SIZE = sign("0", KeyCode.DIGIT0, KeyCode.NUMPAD0);

  public Shortcut(KeyCombination keys) {
    this(keys, _ -> false);
  }

  /** Keyboards differ in where a sign is, and in whether it needs Shift. */
  private static Shortcut sign(String sign, KeyCode usual, KeyCode... others) {
    var onADigit = new KeyCharacterCombination(sign, SHORTCUT_DOWN, SHIFT_DOWN);
    return new Shortcut(
        mod(usual).keys,
        key ->
            key.isShortcutDown()
                && !key.isAltDown()
                && (key.getCode() == usual
                    || List.of(others).contains(key.getCode())
                    || key.getText().equals(sign)
                    || (key.isShiftDown() && key.getCode().isDigitKey() && onADigit.match(key))));
  }

  public static Shortcut modShift(KeyCode code) {
    return new Shortcut(new KeyCodeCombination(code, SHORTCUT_DOWN, SHIFT_DOWN));
  }

  public static Shortcut mod(KeyCode code) {
    return new Shortcut(new KeyCodeCombination(code, SHORTCUT_DOWN));
  }

  private record Left(Predicate<KeyEvent> keys) {}

  /** While the focus is within the node, these keys are its own and no shortcut. */
  public static void leave(Node node, Predicate<KeyEvent> keys) {
    node.getProperties().put(Left.class, new Left(keys));
  }

  public boolean matches(KeyEvent key) {
    return (keys.match(key) || elsewhere.test(key)) && !isLeft(key);
  }

  private static boolean isLeft(KeyEvent key) {
    return key.getTarget() instanceof Node target
        && Stream.iterate(target, Objects::nonNull, Node::getParent)
            .anyMatch(
                node ->
                    node.getProperties().get(Left.class) instanceof Left it && it.keys().test(key));
  }

  /** "New conversation (Ctrl+N)". */
  public String after(String name) {
    return name + " (" + keys.getDisplayText() + ")";
  }

  /** Acts while the focus is anywhere within the node, before a text field can take the key. */
  public void bind(Node node, Runnable action) {
    node.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (matches(key)) {
            key.consume();
            action.run();
          }
        });
  }
}
