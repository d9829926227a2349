package belay.app.ui.composer;

import static belay.app.ui.look.Command.Group.CONVERSATION;
import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.asking.ApprovalCard;
import belay.app.ui.asking.PlanCard;
import belay.app.ui.asking.QuestionCard;
import belay.app.ui.asking.TodoCard;
import belay.app.ui.look.Actions;
import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Latecomer;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import belay.app.ui.state.fold.Conversation;
import belay.app.ui.state.fold.Row;
import belay.core.protocol.Mode;
import belay.core.protocol.Words;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The composer, and above it whatever waits: an approval, queued messages, a refusal. */
public final class Dock extends VBox {
  private static final int QUEUED_SHOWN = 3;
  private static final String ELSEWHERE =
      "Another Belay, such as “belay run”, is working here. You can read along, and write when it is done.";

  private final Chat chat;
  private final Composer composer;
  private final TodoCard todos;
  private final StackPane question = new StackPane();
  private final StackPane budget = new StackPane();
  private final VBox queue = styled(new VBox(), "queue");
  private final Label noSandbox = Controls.wrapped("", "small", "muted");
  private double room = Double.MAX_VALUE;
  private Optional<Conversation.Approval> asked = Optional.empty();
  private List<Conversation.Queued> queued = List.of();

  /**
   * Makes the dock of a conversation.
   *
   * @param sent runs when the user has sent a message
   */
  public Dock(Desk desk, Chat chat, Actions actions, Runnable sent) {
    this.chat = chat;
    composer = new Composer(desk, chat, actions, new Meter(chat, this::editBudget), sent);
    todos = new TodoCard(chat.conversation());
    Banner problem = new Banner(Feather.ALERT_TRIANGLE, "danger");
    Banner elsewhere = new Banner(Feather.EYE, "accent");
    Controls.whileShown(
        elsewhere,
        () ->
            desk.watch(
                () -> elsewhere.say(desk.summaries().isElsewhere(chat.id()) ? ELSEWHERE : "")));
    Controls.show(budget, false);
    Controls.whileShown(budget, () -> chat.rewinding().watch(this::makeWayForRewind));
    actions
        .commands()
        .offer(
            this,
            CONVERSATION
                .command("Summarise to make room", chat.steering()::compact)
                .slash("compact")
                .when(() -> !chat.isNew() && !chat.conversation().isWorking()),
            CONVERSATION.command("Set a budget…", this::editBudget).slash("budget"),
            CONVERSATION
                .command(
                    "Take back the last message…",
                    () -> lastMessage().ifPresent(chat.rewinding()::choose))
                .slash("undo")
                .when(() -> lastMessage().isPresent()));
    getStyleClass().add("dock");
    getChildren()
        .addAll(
            problem,
            elsewhere,
            Latecomer.of(chat, new RetryNotice(chat)),
            Latecomer.of(chat, todos),
            queue,
            question,
            budget,
            Latecomer.of(chat, new RewindCard(desk, chat)),
            composer,
            noSandbox);
    Controls.whileShown(
        this,
        () ->
            chat.conversation()
                .watch(this::draw)
                .and(chat.watch(this::draw))
                .and(chat.watch(() -> problem.say(chat.problem()))));
  }

  /** Beyond this height, what can scroll in the cards shrinks. Their buttons always show. */
  public void setRoom(double height) {
    room = height;
    requestLayout();
  }

  public void setCrowded(boolean crowded) {
    todos.setCrowded(crowded);
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.max(computeMinHeight(width), Math.min(room, super.computePrefHeight(width)));
  }

  private Optional<Row.Message> lastMessage() {
    return chat.conversation().rows().reversed().stream()
        .filter(Row.Said.class::isInstance)
        .map(row -> ((Row.Said) row).message())
        .findFirst();
  }

  /** Attaches what is dropped anywhere on this node. */
  public void acceptDrops(Region area) {
    composer.acceptDrops(area);
  }

  private void editBudget() {
    dismiss();
    var card = new BudgetCard(chat, this::dismiss);
    budget.getChildren().setAll(card);
    Controls.show(budget, true);
    card.focus();
  }

  /** Closes the cards that the user opened. Returns whether there were any. */
  public boolean dismiss() {
    if (composer.dismiss()) {
      return true;
    }
    boolean open = budget.isVisible() || chat.rewinding().message().isPresent();
    Controls.show(budget, false);
    chat.rewinding().cancel();
    return open;
  }

  /** One card at a time, and the composer gets the focus back from one that closes. */
  private void makeWayForRewind() {
    if (chat.rewinding().message().isPresent()) {
      Controls.show(budget, false);
    } else if (isFocusWithin()) {
      focus();
    }
  }

  public void focus() {
    composer.focus();
  }

  /** Goes on with the draft. */
  public void type(String text) {
    composer.type(text);
  }

  public boolean isComposing() {
    return composer.isComposing();
  }

  private void draw() {
    Conversation conversation = chat.conversation();
    if (!conversation.approval().equals(asked)) {
      asked = conversation.approval();
      refill(question, asked.stream().map(this::card).toList());
    }
    if (!conversation.queue().equals(queued)) {
      queued = conversation.queue();
      refill(queue, queued.stream().limit(QUEUED_SHOWN).map(this::queuedRow).toList());
      if (queued.size() > QUEUED_SHOWN) {
        queue
            .getChildren()
            .add(
                label("and " + (queued.size() - QUEUED_SHOWN) + " more", "muted", "small", "rest"));
      }
    }
    Optional<String> trouble =
        chat.ground().sandboxTrouble().filter(_ -> conversation.mode() == Mode.AUTO);
    noSandbox.setText(trouble.map(why -> "Auto asks before most commands here. " + why).orElse(""));
    Controls.show(noSandbox, trouble.isPresent());
    Controls.show(question, asked.isPresent());
    Controls.show(queue, !queued.isEmpty());
  }

  private Node card(Conversation.Approval approval) {
    return switch (approval.asked().question().topic()) {
      case ACTION, NETWORK -> new ApprovalCard(approval, chat, this::focus);
      case CHOICE -> new QuestionCard(approval, chat, this::focus);
      case PLAN -> new PlanCard(approval, chat, this::focus);
    };
  }

  /** Left to itself, the focus would move on to whatever button comes next. */
  private void refill(Pane pane, List<? extends Node> children) {
    if (pane.isFocusWithin()) {
      focus();
    }
    pane.getChildren().setAll(children);
  }

  private Node queuedRow(Conversation.Queued message) {
    int attached = message.attachments().size();
    return Controls.row(
        Controls.rigid(label("Queued", "muted")),
        Controls.elastic(label(Words.headline(message.text(), 160))),
        Controls.rigid(
            label(attached == 0 ? "" : Words.count(attached, "attachment"), "muted", "small")),
        button("Send now", chat.steering()::sendNow, "quiet"),
        button("Edit", () -> chat.outbox().edit(message), "quiet"));
  }
}
