package belay.app.ui.composer;

import static belay.app.ui.look.Controls.styled;
import static java.util.stream.Collectors.joining;

import belay.app.ui.look.Controls;
import belay.app.ui.look.TextSize;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Conversation;
import belay.core.model.Usage;
import belay.core.protocol.Tally;
import belay.core.protocol.Words;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;

/** How full the model's context window is. It opens to the tokens used, and what can be done. */
final class Meter extends MenuButton {
  private static final double RADIUS = 6;
  private static final double NEARLY_FULL = 0.75;

  private final Conversation conversation;
  private final Arc arc = styled(new Arc(0, 0, 0, 0, 90, 0), "ring");
  private final MenuItem context = fact();
  private final MenuItem used = fact();
  private final MenuItem compact = new MenuItem("Summarise to make room");
  private final MenuItem budget = new MenuItem();

  Meter(Chat chat, Runnable editBudget) {
    conversation = chat.conversation();
    getStyleClass().addAll("quiet", "meter");
    Controls.openUpward(this);
    Controls.rigid(this);
    Circle track = styled(new Circle(), "ring", "track");
    arc.radiusXProperty().bind(track.radiusProperty());
    arc.radiusYProperty().bind(track.radiusProperty());
    TextSize.follow(this, scale -> track.setRadius(RADIUS * scale));
    setGraphic(new Group(track, arc));
    compact.setOnAction(_ -> chat.steering().compact());
    budget.setOnAction(_ -> editBudget.run());
    getItems().addAll(context, used, new SeparatorMenuItem(), compact, budget);
    Controls.whileShown(this, () -> conversation.watch(this::draw));
  }

  private static MenuItem fact() {
    MenuItem item = new MenuItem();
    item.setDisable(true);
    item.getStyleClass().add("fact");
    return item;
  }

  private void draw() {
    Tally tally = conversation.tally();
    Optional<Double> share =
        tally
            .fill()
            .flatMap(
                fill -> tally.window().map(window -> Math.min(1, fill.tokens() / (double) window)));
    String fill =
        share
            .map(it -> Math.round(100 * it) + "%")
            .or(() -> tally.fill().map(it -> Words.tokens(it.tokens())))
            .orElse("Context");
    String cost = tally.total().map(Usage::cost).map(Words::dollars).orElse("");
    String limits = BudgetCard.describe(conversation.budget());
    setText(
        Stream.of(fill, cost, limits.isEmpty() ? "" : "budget")
            .filter(it -> !it.isEmpty())
            .collect(joining(" · ")));
    arc.setLength(-360 * share.orElse(0.0));
    arc.setVisible(share.isPresent());
    Controls.mark(this, "full", share.orElse(0.0) >= NEARLY_FULL);
    context.setText(
        "Context: " + tally.fill().map(it -> describe(it, tally)).orElse("not counted yet"));
    used.setText(tally.total().map(usage -> "Used so far: " + Words.usage(usage)).orElse(""));
    used.setVisible(tally.total().isPresent());
    compact.setDisable(conversation.isWorking() || conversation.rows().size() == 1);
    budget.setText(limits.isEmpty() ? "Set a budget…" : "Budget: " + limits + "…");
    setAccessibleText(context.getText());
  }

  private static String describe(Tally.Fill fill, Tally tally) {
    return (fill.estimated() ? "about " : "")
        + Words.tokens(fill.tokens())
        + tally
            .window()
            .map(window -> " of " + Words.tokens(window) + " tokens")
            .orElse(" tokens, in a window of unknown size");
  }
}
