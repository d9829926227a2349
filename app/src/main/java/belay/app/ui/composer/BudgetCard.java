package belay.app.ui.composer;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;
import static java.util.stream.Collectors.joining;

import belay.app.ui.look.Controls;
import belay.app.ui.state.chat.Chat;
import belay.core.protocol.Amounts;
import belay.core.protocol.Budget;
import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Sets what the agent may spend on each message. */
final class BudgetCard extends VBox {
  private final TextField time = Controls.steady(new TextField());
  private final TextField steps = Controls.steady(new TextField());
  private final TextField cost = Controls.steady(new TextField());
  private final Label fault = Controls.wrapped("", "small", "danger");
  private final Chat chat;
  private final Runnable close;

  BudgetCard(Chat chat, Runnable close) {
    this.chat = chat;
    this.close = close;
    Budget budget = chat.conversation().budget();
    time.setText(budget.time() == null ? "" : written(budget.time()));
    steps.setText(Objects.toString(budget.steps(), ""));
    cost.setText(budget.cost() == null ? "" : Words.dollars(budget.cost()));
    Controls.show(fault, false);
    getStyleClass().addAll("sheet", "budget");
    getChildren()
        .addAll(
            label("Budget for each message", "strong"),
            Controls.wrapped(
                "When any part is spent, the agent and its jobs stop. Leave a part empty for no limit.",
                "small",
                "muted"),
            Controls.row(
                field("Time", "such as 30m", time),
                field("Steps", "such as 50", steps),
                field("Cost", "such as $2", cost)),
            fault,
            Controls.row(
                Controls.spacer(),
                button("Cancel", close),
                button("Set budget", this::set, "primary")));
  }

  void focus() {
    time.requestFocus();
  }

  private Node field(String name, String example, TextField input) {
    input.setPromptText(example);
    input.setAccessibleText(name);
    input.setOnAction(_ -> set());
    return Controls.elastic(
        new VBox(4, label(name, "small"), styled(input, name.toLowerCase(Locale.ROOT))));
  }

  private void set() {
    try {
      chat.steering()
          .setBudget(
              new Budget(
                  read(steps).map(Amounts::count).orElse(null),
                  read(time).map(Amounts::time).orElse(null),
                  read(cost).map(Amounts::dollars).orElse(null)));
      close.run();
    } catch (Refusal refusal) {
      fault.setText(refusal.getMessage() + ".");
      Controls.show(fault, true);
    }
  }

  private static Optional<String> read(TextField field) {
    return Optional.of(field.getText().replace(" ", "")).filter(text -> !text.isEmpty());
  }

  private static String written(Duration time) {
    return time.toString().substring("PT".length()).toLowerCase(Locale.ROOT);
  }

  /** "30m, 50 steps"; empty without a limit. */
  static String describe(Budget budget) {
    return Stream.of(
            Optional.ofNullable(budget.time()).map(BudgetCard::written),
            Optional.ofNullable(budget.steps()).map(count -> Words.count(count, "step")),
            Optional.ofNullable(budget.cost()).map(Words::dollars))
        .flatMap(Optional::stream)
        .collect(joining(", "));
  }
}
