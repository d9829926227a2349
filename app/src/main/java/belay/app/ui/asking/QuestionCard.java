package belay.app.ui.asking;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Scroller;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Conversation;
import belay.core.protocol.Question;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The agent's question, with its choices and room for another answer. It takes no focus or key. */
public final class QuestionCard extends VBox {
  /** The card runs {@code answered} as it answers, for the focus to go back. */
  public QuestionCard(Conversation.Approval approval, Chat chat, Runnable answered) {
    Question question = approval.asked().question();
    Consumer<String> answer =
        text -> {
          answered.run();
          chat.steering().answer(approval, !text.isBlank(), false, text);
        };

    VBox body = Controls.styled(new VBox(Heading.of(question.text())), "answers");
    for (String choice : question.choices()) {
      Button button =
          Controls.singleClick(
              Controls.button(Visible.text(choice), () -> answer.accept(choice), "answer"));
      button.setWrapText(true);
      button.setMinSize(0, USE_PREF_SIZE);
      button.setMaxWidth(Double.MAX_VALUE);
      body.getChildren().add(button);
    }

    TextField own = Controls.elastic(Controls.steady(new TextField()));
    own.setPromptText(question.choices().isEmpty() ? "Your answer" : "Or answer in your own words");
    own.setAccessibleText("Your answer");
    Button send = Controls.button("Answer", () -> answer.accept(own.getText()), "primary");
    own.textProperty().subscribe(text -> send.setDisable(text.isBlank()));
    own.setOnAction(_ -> send.fire());

    getStyleClass().addAll("approval", "question");
    getChildren()
        .addAll(
            new Scroller(body),
            Controls.row(own, Controls.button("Skip", () -> answer.accept("")), send));
  }
}
