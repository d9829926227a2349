package belay.app.ui.jobs;

import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Types into a terminal job, a line at a time. */
final class InputLine extends HBox {
  /** With Ctrl, these edit the line or search the log, or would silence the terminal. */
  private static final String KEPT = "AFQSVXYZ";

  private final Consumer<String> terminal;
  private final TextField plain = field(new TextField(), "Type into the job");
  private final TextField secret = field(new PasswordField(), "Type a password");
  private final ToggleButton mask = styled(new ToggleButton(), "quiet", "mask");

  InputLine(Consumer<String> terminal) {
    this.terminal = terminal;
    plain.textProperty().bindBidirectional(secret.textProperty());
    List.of(plain, secret).forEach(field -> field.setOnAction(_ -> send(field.getText() + "\r")));
    mask.setGraphic(new FontIcon(Feather.LOCK));
    Controls.name(mask, "Hide what I type");
    mask.selectedProperty()
        .subscribe(
            masked -> {
              Controls.show(plain, !masked);
              Controls.show(secret, masked);
            });
    mask.setOnAction(_ -> focus());
    getStyleClass().addAll("row", "input-line");
    getChildren()
        .addAll(
            plain,
            secret,
            Controls.rigid(mask),
            key("^C", "Interrupt (Ctrl+C)", () -> control(KeyCode.C)),
            key("^D", "End the input (Ctrl+D)", () -> control(KeyCode.D)));
    Shortcut.leave(this, this::isForTheJob);
    addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
  }

  private static TextField field(TextField field, String name) {
    field.setPromptText(name);
    field.setAccessibleText(name);
    return Controls.elastic(Controls.steady(field));
  }

  private static Button key(String face, String name, Runnable action) {
    Button button = Controls.button(face, action, "quiet");
    Controls.name(button, name);
    return button;
  }

  private boolean isForTheJob(KeyEvent key) {
    KeyCode code = key.getCode();
    boolean copies = code == KeyCode.C && !shown().getSelectedText().isEmpty();
    return code.isLetterKey()
        && new KeyCodeCombination(code, KeyCombination.CONTROL_DOWN).match(key)
        && !KEPT.contains(code.getChar())
        && !copies;
  }

  private void pressed(KeyEvent key) {
    if (isForTheJob(key)) {
      key.consume();
      control(key.getCode());
    }
  }

  /** What was typed goes first, unless this is an interrupt. */
  private void control(KeyCode letter) {
    send((letter == KeyCode.C ? "" : plain.getText()) + (char) (letter.getCode() & 31));
  }

  private TextField shown() {
    return mask.isSelected() ? secret : plain;
  }

  void focus() {
    shown().requestFocus();
    shown().end();
  }

  private void send(String text) {
    terminal.accept(text);
    // Unlike clear(), this also empties the history of both fields, so Undo brings nothing back.
    plain.setText("");
    secret.setText("");
    focus();
  }
}
