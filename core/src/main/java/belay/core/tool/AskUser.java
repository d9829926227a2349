package belay.core.tool;

import static java.util.Objects.requireNonNullElse;

import belay.core.conversation.About;
import belay.core.permission.Approvals;
import belay.core.protocol.Label;
import belay.core.protocol.Question;
import belay.core.protocol.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a question to the user, and waits for the answer. */
final class AskUser implements Tool<AskUser.Args> {
  private static final int MOST_CHOICES = 6;
  private static final int LONGEST_QUESTION = 2000;
  private static final int LONGEST_CHOICE = 300;

  record Args(
      String question,
      @Hint("Up to 6, the one you recommend first. The user can also answer freely")
          @Nullable List<String> choices) {}

  @Override
  public About<Args> about() {
    return new About<>(
        "ask_user",
        "Asks the user one question and waits. Only for a decision that is theirs and changes what you do; never for what you can find out, or for permission to use a tool.",
        Args.class);
  }

  @Override
  public boolean isOfferedTo(Role agent) {
    return agent == Role.MAIN;
  }

  @Override
  public Label label(Args args) {
    return new Label("Asking", "Asked", args.question());
  }

  @Override
  public Result run(Args args, Call call) throws ToolFailure {
    List<String> choices =
        requireNonNullElse(args.choices(), List.<String>of()).stream()
            .map(String::strip)
            .filter(choice -> !choice.isEmpty())
            .distinct()
            .toList();
    if (args.question().isBlank()
        || args.question().length() > LONGEST_QUESTION
        || choices.size() > MOST_CHOICES
        || choices.stream().anyMatch(choice -> choice.length() > LONGEST_CHOICE)) {
      throw ToolFailure.badArguments(
          "Give a question of up to %s characters, and at most %s choices of up to %s."
              .formatted(LONGEST_QUESTION, MOST_CHOICES, LONGEST_CHOICE));
    }
    Approvals.Answer answer = call.ask(Question.choosing(args.question().strip(), choices));
    if (answer.granted()) {
      return Result.of(
          "The user answered: " + answer.reason(), Words.headline(answer.reason(), 40));
    }
    String why =
        answer.reason().isBlank()
            ? "The user skipped the question. Take the safest course, and say what you assumed."
            : answer.reason();
    return Result.of("No answer. " + why, "not answered");
  }
}
