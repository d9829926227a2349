package belay.app.ui.asking;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.elastic;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.row;

import belay.app.ui.look.Controls;
import belay.app.ui.look.DiffView;
import belay.app.ui.look.GrowingText;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Conversation;
import belay.core.protocol.Question;
import belay.core.protocol.Rule;
import belay.core.protocol.Words;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A question with the whole of what it is about. It takes neither the focus nor a default key. */
public final class ApprovalCard extends VBox {
  private final Conversation.Approval approval;
  private final Chat chat;
  private final Runnable answered;

  public ApprovalCard(Conversation.Approval approval, Chat chat, Runnable answered) {
    this.approval = approval;
    this.chat = chat;
    this.answered = answered;
    getStyleClass().add("approval");
    Question question = approval.asked().question();
    HBox head = Heading.of(question.text());
    GrowingText subject = GrowingText.readOnly("What is asked", "subject");
    subject.setText(Visible.text(question.subject()));
    getChildren().add(head);
    if (!question.note().isEmpty()) {
      getChildren().add(Controls.wrapped(Visible.text(question.note()), "small"));
    }
    getChildren().add(subject);
    if (question.diff() != null) {
      head.getChildren().add(DiffView.counts(question.diff()));
      getChildren().add(new DiffView(question.diff(), question.subject()));
    } else if (question.subject().lines().count() > 1) {
      head.getChildren()
          .add(
              Controls.rigid(
                  label(
                      Words.count(question.subject().lines().count(), "line"), "small", "muted")));
    }
    if (question.topic() == Question.Topic.NETWORK) {
      offerNetwork();
    } else {
      offerAnswers(question.always());
    }
  }

  private void offerAnswers(List<Rule> always) {
    TextField reason = elastic(Controls.steady(new TextField()));
    reason.setPromptText("Reason to deny");
    reason.setAccessibleText("Reason to deny");
    Runnable deny = () -> answer(false, false, reason.getText());
    reason.setOnAction(_ -> deny.run());
    HBox answers = row(reason, button("Deny", deny));
    if (!always.isEmpty()) {
      String covers = always.stream().map(Rule::describe).collect(Collectors.joining("; "));
      getChildren()
          .add(
              Controls.wrapped(
                  "Always allows, in this project: " + Visible.text(covers) + ".",
                  "small",
                  "muted"));
      answers.getChildren().add(granting("Always", true));
    }
    answers.getChildren().add(Controls.styled(granting("Allow", false), "primary"));
    getChildren().add(answers);
  }

  private void offerNetwork() {
    Label kept =
        Controls.wrapped("Kept for this project. You can change it in Settings.", "small", "muted");
    Button no = button("No network", () -> answer(false, true, ""));
    getChildren()
        .add(row(Controls.flowing(kept), no, Controls.styled(granting("Allow", true), "primary")));
  }

  private Button granting(String text, boolean always) {
    return Controls.singleClick(button(text, () -> answer(true, always, "")));
  }

  private void answer(boolean granted, boolean always, String reason) {
    answered.run();
    chat.steering().answer(approval, granted, always, reason);
  }
}
