package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The meter, going back, and filing conversations. */
class HistoryTest extends WindowCase {
  @Test
  void aMessageIsEditedWithItsFilesUndone() {
    start(
        Mode.FULL,
        Answer.call("write_file", Map.of("path", "a.txt", "content", "A")),
        Answer.text("Written."),
        Answer.text("Then not."));
    user.say("Write a file");
    user.hears("Written.");
    user.click(".edit-message");
    user.sees(".rewind", "undo the agent's edits to a.txt");
    user.press("Rewind and edit");
    user.sees("Rewound past 1 message");
    assertThat(user.project.resolve("a.txt")).doesNotExist();
    user.seesDraft("Write a file");
    user.say(" later");
    user.hears("Then not.");
    assertThat(server.requests().getLast().body().toString())
        .contains("Write a file later")
        .doesNotContain("Written.");
  }

  @Test
  void theMeterSummarisesAndSetsABudgetAndTheTranscriptStays() {
    start(
        Mode.FULL,
        Answer.text("Long-story.".repeat(300) + "\n\nThe end."),
        Answer.text("Short."),
        Answer.call("jobs", Map.of()));
    user.say("Tell");
    user.hears("The end.");
    user.click(".meter");
    user.click(".menu-item", "Summarise");
    user.hears("Summarised for the agent");
    user.sees("The end.");
    user.sees(".meter", "k");

    user.click(".meter");
    user.click(".menu-item", "Set a budget");
    user.fill(".budget .steps", "many");
    user.press("Set budget");
    user.sees("'many' is not a number");
    user.fill(".budget .steps", "1");
    user.press("Set budget");
    user.sees(".meter", "budget");
    user.say("Go on");
    user.sees("The budget of steps is spent.");
  }

  @Test
  void aConversationIsRenamedForkedArchivedAndDeleted() {
    start(Mode.FULL, Answer.shell("sleep 300", 0), Answer.text("It runs."));
    user.say("Serve");
    user.hears("It runs.");
    choose("Rename");
    user.say("Shop");
    user.sees(".chat-title", "Shop");
    choose("Archive");
    user.sees(".ending-card", "Stops job j1: sleep 300");
    user.click(".ending-card .button", "Archive");
    user.click(".list-cell", "Archived");
    choose("Fork");
    user.sees("Forked from “Shop”");
    choose("Delete");
    user.click(".ending-card .button", "Delete");
    user.sees(".chat-title", "New conversation");
    user.until(() -> user.all(".conversations .item").size() == 1);
  }

  private void choose(String action) {
    user.click(".more");
    user.click(".menu-item", action);
  }
}
