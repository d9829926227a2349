package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.support.Site;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AskingTest extends WindowCase {
  private static Answer todo(String first, String second) {
    return Answer.call(
        "todo",
        Map.of(
            "items",
            List.of(
                Map.of("text", "Read it", "status", first),
                Map.of("text", "Fix it", "status", second))));
  }

  private static Answer fetch(String url, int from) {
    return Answer.call("web_fetch", Map.of("url", url, "from", from));
  }

  @Test
  void aQuestionTakesNoKeysAndIsAnsweredByChoiceOrInWords() {
    var question =
        Answer.call(
            "ask_user", Map.of("question", "Which store?", "choices", List.of("SQLite", "Files")));
    start(
        Mode.FULL,
        question,
        Answer.call("ask_user", Map.of("question", "Which cache?", "choices", List.of("Redis"))),
        Answer.text("Fine."));
    user.say("go");
    user.sees(".question", "Which store?");
    user.say("yes and 1 more");
    user.sees(".queue", "yes and 1 more");
    user.press("Edit");
    user.seesDraft("yes and 1 more");
    user.seesNo(".queue");
    assertThat(server.requests()).hasSize(1);

    user.press("Files");
    user.sees(".question", "Which cache?");
    assertThat(lastAsked()).isEqualTo("The user answered: Files");
    user.fill(".question .text-field", "Neither");
    user.press("Answer");
    user.hears("Fine.");
    assertThat(lastAsked()).isEqualTo("The user answered: Neither");
  }

  @Test
  void aPlanIsReadSentBackAndApprovedIntoAMode() {
    start(
        Mode.PLAN,
        Answer.call("submit_plan", Map.of("plan", "## Steps\n1. Rewrite **all**")),
        Answer.call("submit_plan", Map.of("plan", "Write one file")),
        Answer.call("write_file", Map.of("path", "a", "content", "b")));
    user.say("go");
    user.sees(".prose", "Rewrite all");
    user.fill(".plan .text-field", "Too much");
    user.press("Keep planning");
    user.sees(".prose", "Write one file");
    assertThat(lastAsked()).endsWith("The user's comments: Too much");

    user.click(".plan .button", "Ask");
    user.sees(".approval", "Change this file?");
  }

  @Test
  void whatWasLoadedAndWhatIsLeftToDoOutliveARestart() throws IOException {
    Files.writeString(user.project.resolve("AGENTS.md"), "Be brief. @gone.md");
    start(
        Mode.FULL,
        todo("completed", "in_progress"),
        Answer.text("Half."),
        todo("completed", "completed"),
        Answer.text("All."));
    user.say("go");
    user.hears("Half.");
    user.restart();
    user.sees(".note", "Loaded AGENTS.md");
    user.sees(".note", "@gone.md was not loaded");
    user.sees(".todos .in-progress", "Fix it");
    user.press("1 of 2 done");
    user.seesNo(".todo-items");

    user.click(".message");
    user.say("on");
    user.hears("All.");
    user.seesNo(".todos");
  }

  @Test
  void eachNewHostIsAskedForBeforeItIsReached() throws IOException {
    try (var first = new Site();
        var second = new Site()) {
      String url =
          first.redirect(
              "/old", second.page("/new", "text/plain", "123456789\n".repeat(3000) + "end"));
      start(Mode.AUTO, fetch(url, 0), fetch(url, 28_000), Answer.text("Read."));
      user.say("go");
      user.sees(".approval", "Fetch pages from " + first.origin() + "?");
      assertThat(first.visits()).isEmpty();
      user.press("Allow");
      user.sees(".approval", "Fetch pages from " + second.origin() + "?");
      assertThat(second.visits()).isEmpty();
      user.press("Always");

      user.hears("Read.");
      assertThat(server.requests().get(1).last()).endsWith("[more with from 28000, of 30003]");
      assertThat(lastAsked()).endsWith("123456789\nend").hasSizeLessThan(2200);
      user.press("Settings");
      user.click(".section-tab", "Permissions");
      user.sees(".rules", "Fetching pages from " + second.origin());
    }
  }
}
