package belay.app.ui.asking;

import belay.app.ui.look.Controls;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Conversation;
import belay.core.protocol.Mode;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Takes the verdict on a plan, which is the end of the transcript. It takes no focus or key. */
public final class PlanCard extends VBox {
  private final Conversation.Approval approval;
  private final Chat chat;
  private final Runnable answered;
  private final TextField comments = Controls.elastic(Controls.steady(new TextField()));

  /** The card runs {@code answered} as it answers, for the focus to go back. */
  public PlanCard(Conversation.Approval approval, Chat chat, Runnable answered) {
    this.approval = approval;
    this.chat = chat;
    this.answered = answered;

    comments.setPromptText("What should change? (optional)");
    comments.setAccessibleText("Comments on the plan");
    comments.setOnAction(_ -> answer(false));
    getStyleClass().addAll("approval", "plan");
    getChildren()
        .addAll(
            Heading.of(approval.asked().question().text()),
            Controls.row(comments, Controls.button("Keep planning", () -> answer(false))),
            Controls.row(
                Controls.spacer(),
                Controls.label("Go ahead in", "small", "muted"),
                approving("Full access", Mode.FULL),
                approving("Ask", Mode.ASK),
                Controls.styled(approving("Auto", Mode.AUTO), "primary")));
  }

  private Button approving(String name, Mode mode) {
    Button button =
        Controls.button(
            name,
            () -> {
              chat.steering().setMode(mode);
              answer(true);
            });
    button.setAccessibleText("Approve the plan, and go on in " + name + " mode");
    return Controls.singleClick(button);
  }

  private void answer(boolean approved) {
    answered.run();
    String said = comments.getText().isBlank() ? "" : "The user's comments: " + comments.getText();
    chat.steering().answer(approval, approved, false, said);
  }
}
