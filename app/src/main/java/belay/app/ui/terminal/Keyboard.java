package belay.app.ui.terminal;

import belay.app.ui.look.Shortcut;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.InputMethodRequests;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys that the library leaves out: control characters, whole words and input methods. */
final class Keyboard implements InputMethodRequests {
  private final Widget widget;
  private final Node canvas;

  /** Whether the key that is down has been sent, so that its character must not be. */
  private boolean sent;

  Keyboard(Widget widget) {
    this.widget = widget;
    canvas = widget.display().getCanvas();
  }

  void attach() {
    Shortcut.leave(canvas, Keyboard::belongsToTheShell);
    widget.getPane().addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    widget.getPane().addEventFilter(KeyEvent.KEY_TYPED, this::typed);
    canvas.setInputMethodRequests(this);
    canvas.setOnInputMethodTextChanged(input -> widget.type(input.getCommitted()));
  }

  /** The window keeps Cmd, Ctrl+Shift but for copy and paste, and Ctrl with a sign or digit. */
  private static boolean belongsToTheShell(KeyEvent key) {
    if (key.isMetaDown()) {
      return key.getCode() == KeyCode.C || key.getCode() == KeyCode.V;
    }
    if (key.isControlDown() && key.isShiftDown()) {
      return key.getCode() == KeyCode.C || key.getCode() == KeyCode.V;
    }
    return !key.isControlDown() || key.getCode().isArrowKey() || control(key).isPresent();
  }

  private static Optional<Character> control(KeyEvent key) {
    KeyCode code = key.getCode();
    // Windows reports AltGr as Ctrl and Alt.
    if (!key.isControlDown() || key.isShiftDown() || key.isAltDown()) {
      return Optional.empty();
    }
    return switch (code) {
      case SPACE, OPEN_BRACKET, BACK_SLASH, CLOSE_BRACKET ->
          Optional.of((char) (code.getCode() & 31));
      case SLASH -> Optional.of('\037');
      default -> Optional.of((char) (code.getCode() & 31)).filter(_ -> code.isLetterKey());
    };
  }

  private void pressed(KeyEvent key) {
    if (key.getCode().isModifierKey()) {
      key.consume(); // Or the library would scroll to the end.
      return;
    }
    Optional<String> keys = sequence(key);
    sent = keys.isPresent();
    keys.ifPresent(
        sequence -> {
          key.consume();
          widget.type(sequence);
        });
  }

  /** On macOS, Option types characters. */
  private static Optional<String> sequence(KeyEvent key) {
    return switch (key.getCode()) {
      case ESCAPE -> Optional.of("\033");
      case TAB ->
          Optional.of(key.isShiftDown() ? "\033[Z" : "\t").filter(_ -> !key.isControlDown());
      default ->
          key.isAltDown() && !key.isControlDown() && isPrintable(key.getText()) && !Shortcut.ON_MAC
              ? Optional.of("\033" + key.getText())
              : control(key).map(String::valueOf);
    };
  }

  private void typed(KeyEvent key) {
    key.consume();
    boolean shortcut = key.isMetaDown() || (key.isControlDown() && !key.isAltDown());
    if (!sent && !shortcut && isPrintable(key.getCharacter())) {
      widget.type(key.getCharacter());
    }
    sent = false;
  }

  private static boolean isPrintable(String text) {
    return text.matches("\\P{Cc}+");
  }

  @Override
  public Point2D getTextLocation(int offset) {
    Display display = widget.display();
    var terminal = widget.getTerminal();
    return canvas.localToScreen(
        (double) display.getPixelWidth() * terminal.getCursorX() / terminal.getTerminalWidth(),
        (double) display.getPixelHeight() * terminal.getCursorY() / terminal.getTerminalHeight());
  }

  @Override
  public int getLocationOffset(int x, int y) {
    return 0;
  }

  @Override
  public void cancelLatestCommittedText() {}

  @Override
  public String getSelectedText() {
    return "";
  }
}
