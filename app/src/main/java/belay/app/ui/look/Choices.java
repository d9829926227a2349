package belay.app.ui.look;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** A row of which exactly one is chosen. */
public final class Choices<T> extends HBox {
  private final ToggleGroup group = new ToggleGroup();
  private final Map<T, RadioButton> buttons = new HashMap<>();
  private final Consumer<T> picked;
  private T value;

  /** The callback runs when the user picks one. */
  public Choices(List<T> values, Function<T, String> names, Runnable picked) {
    this(values, names, _ -> picked.run());
  }

  private Choices(List<T> values, Function<T, String> names, Consumer<T> picked) {
    this.picked = picked;
    value = values.getFirst();
    getStyleClass().add("choices");
    setMaxHeight(USE_PREF_SIZE);
    values.forEach(it -> add(it, names.apply(it)));
    choose(value);
    group.selectedToggleProperty().subscribe(this::toggled);
  }

  /** With one chosen already. The listener hears of those that the user picks. */
  public static <T> Choices<T> of(
      List<T> values, Function<T, String> names, T chosen, Consumer<T> listener) {
    Choices<T> choices = new Choices<>(values, names, listener);
    choices.choose(chosen);
    return choices;
  }

  public T value() {
    return value;
  }

  public void choose(T other) {
    value = other;
    group.selectToggle(buttons.get(other));
  }

  public void focus() {
    requireNonNull(buttons.get(value)).requestFocus();
  }

  public void withdraw(T other) {
    RadioButton button = requireNonNull(buttons.remove(other));
    getChildren().remove(button);
    button.setToggleGroup(null);
  }

  private void add(T it, String name) {
    RadioButton button = new RadioButton(name);
    button.getStyleClass().setAll("choice", "small");
    button.setToggleGroup(group);
    buttons.put(it, button);
    getChildren().add(Controls.rigid(button));
  }

  private void toggled() {
    buttons.forEach(
        (it, button) -> {
          if (button.equals(group.getSelectedToggle()) && !it.equals(value)) {
            value = it;
            picked.accept(it);
          }
        });
  }
}
