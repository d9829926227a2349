package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.Revision;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The tools that speak to the user. */
class AskingTest extends GuidanceCase {
  private String todo(String text, String status) {
    return chat.call("todo", "items", List.of(Map.of("text", text, "status", status)));
  }

  @Test
  void aQuestionWaitsForTheUserWhateverElseHappens() throws Exception {
    chat.start(HELD);
    chat.begin("ask_user", "question", "Delete old/?", "choices", List.of("Yes", " No", "Yes"));
    assertThat(chat.await(Stored.ApprovalAsked.class, 1).question().choices())
        .containsExactly("Yes", "No");

    letGo();
    chat.await(JobEvent.JobEnded.class, 1);
    chat.assertLeftAlone();
    assertThat(rig.ask(new Request.ListConversations()).all().getFirst().activity())
        .isEqualTo(Summary.Activity.NEEDS_USER);

    chat.answer(1, true, "Only the logs");
    assertThat(chat.heard())
        .containsSubsequence("The user answered: Only the logs", "not from the user");
    assertThat(chat.call("ask_user", "question", "?", "choices", List.of(Map.of("label", "a"))))
        .contains("Each of choices must be a string");
  }

  @Test
  void aPlanIsSentBackAndThenApproved() {
    assertThat(chat.call("submit_plan", "plan", "x")).contains("not in Plan mode");
    chat = rig.chat(Mode.PLAN);
    assertThat(Chat.text(chat.history().getLast())).contains("Plan mode is on", "submit_plan");

    chat.begin("submit_plan", "plan", "1. Rewrite all");
    assertThat(chat.answer(1, false, "Less").subject()).isEqualTo("1. Rewrite all");
    assertThat(chat.heard()).endsWith("Plan mode goes on.\nLess");
    assertThat(chat.call("write_file", "path", "a", "content", "b"))
        .contains("Plan mode only reads");

    chat.begin("submit_plan", "plan", "1. Write a");
    chat.await(Stored.ApprovalAsked.class, 2);
    rig.ask(new Request.SetMode(chat.id(), Mode.AUTO));
    chat.answer(2, true, "");
    assertThat(chat.heard()).contains("approved the plan", "Plan mode is off");
    assertThat(chat.call("write_file", "path", "a", "content", "b")).startsWith("Created");
  }

  @Test
  void theListThatARewindLeavesOutlivesASummary() throws IOException {
    assertThat(todo("First", "in_progress")).isEqualTo("[>] First");
    assertThat(todo("First", "soon")).contains("one of", "in_progress");
    write("long", "a line of text\n".repeat(500));
    chat.call("read_file", "path", "long");
    say("More");
    todo("Second", "pending");
    chat.rest();
    rig.ask(new Revision.Rewind(chat.id(), chat.lastMessage(), List.of()));
    rig.restart(chat, () -> {});

    rig.ask(new Revision.Compact(chat.id()));
    chat.heard();
    chat.reply(Message.Assistant.saying("Notes."), new Completion.Finished());
    assertThat(chat.await(HistoryEvent.Compacted.class, 1).summary())
        .contains("Your to-do list:\n[>] First")
        .doesNotContain("Second");
  }
}
