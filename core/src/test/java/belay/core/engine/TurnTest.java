package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.model.Prompt;
import belay.core.model.ToolCall;
import belay.core.protocol.Diff;
import belay.core.protocol.Live;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import belay.core.protocol.TurnEnd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Turns that go wrong, the queue, and approvals. */
class TurnTest extends EngineCase {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      teleport   | {}                                        | no tool named "teleport"
      shell      | {"command": "touch made                   | not valid JSON
      shell      | {"command": "touch made"} {}              | not valid JSON
      shell      | ["touch made"]                            | must be a JSON object
      shell      | {"cmd": "touch made"}                     | no argument cmd
      shell      | {"command": null}                         | command is missing
      shell      | {"command": ["touch", "made"]}            | command must be of type string
      shell      | {"command": "touch made", "wait_seconds": "soon"} | wait_seconds must be of type number
      shell      | {"command": "touch made", "wait_seconds": -1} | must not be negative
      shell      | {"command": "touch made", "if_running": "x"} | one of ["join","restart","parallel"]
      shell      | {"command": "touch made", "until": "("}   | not a regular expression
      shell      | {"command": " "}                          | empty
      job_output | {"id": "j9"}                              | no job j9
      read_file  | {"path": "a\\u0000b"}                     | Error
      """)
  void aBadCallIsExplainedAndTheTurnGoesOn(String tool, String arguments, String explanation) {
    chat.reply(
        Message.Assistant.saying("", new ToolCall("call", tool, arguments)),
        new Completion.Finished());
    assertThat(chat.heard()).startsWith("Error: ").contains(explanation);
    assertThat(file("made")).doesNotExist();
    assertThat(chat.await(Stored.CallEnded.class, 1).failed()).isTrue();
    assertThat(chat.events(Stored.CallStarted.class)).hasSize(1);
  }

  @Test
  void aFailedReplyKeepsItsWordsRunsNoCallAndCanBeRetried() {
    var call = Chat.toolCall("call", "write_file", "path", "made", "content", "");
    chat.reply(
        Message.Assistant.saying("Half a", call), new Completion.Failed("The stream was cut."));
    assertThat(chat.await(Stored.TurnEnded.class, 1).end())
        .isEqualTo(TurnEnd.failed("The stream was cut."));
    assertThat(file("made")).doesNotExist();
    rig.ask(new Request.SendNow(chat.id()));
    assertThat(chat.heard()).contains("cut short");
    assertThat(chat.history()).contains(Message.Assistant.saying("Half a"));
  }

  @Test
  void aRetryAfterARefusalSendsTheSameHistory() {
    List<Message> first = chat.history();
    chat.reply(Message.Assistant.saying(""), new Completion.Failed("The key was refused."));
    chat.await(Stored.TurnEnded.class, 1);
    rig.ask(new Request.SendNow(chat.id()));
    chat.heard();
    assertThat(chat.history()).isEqualTo(first);
  }

  @Test
  void aQueuedMessageJoinsTheNextStepUnlessWithdrawn() {
    chat.send("One");
    chat.send("Two");
    long one = chat.updates(Stored.Queued.class).getFirst().seq();
    rig.ask(new Request.Withdraw(chat.id(), one));
    chat.reply(Message.Assistant.saying("Done."), new Completion.Finished());
    assertThat(chat.heard()).isEqualTo("Two");
    assertThatThrownBy(() -> rig.ask(new Request.Withdraw(chat.id(), one + 1)))
        .hasMessageContaining("already been sent");
  }

  @Test
  void askModeHoldsWritesAndCommandsForTheUser() {
    Chat asking = rig.chat(Mode.ASK);
    asking.begin("write_file", "path", "a.txt", "content", "new\n");
    assertThat(asking.await(Stored.ApprovalAsked.class, 1).question().diff().rows())
        .containsExactly(new Diff.Row(Diff.Kind.ADDED, 1, "new"));
    assertThat(file("a.txt")).doesNotExist();
    Rig.eventually(
        () ->
            assertThat(asking.events(Live.Changed.class).getLast().summary().activity())
                .isEqualTo(Summary.Activity.NEEDS_USER));
    asking.answer(1, true, "");
    asking.heard();
    assertThat(asking.call("read_file", "path", "a.txt")).isEqualTo("1\tnew\n");
    asking.begin("shell", "command", "rm a.txt\necho gone");
    assertThat(asking.answer(2, false, "Keep it.").subject()).isEqualTo("rm a.txt\necho gone");
    assertThat(asking.heard()).contains("Not allowed", "Keep it.");
    assertThat(file("a.txt")).exists();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkOutOfTheProjectCountsByWhereItLeads() throws IOException {
    Path outside = Files.writeString(scratch.resolve("private"), "mine").toRealPath();
    Files.createSymbolicLink(file("link"), outside);
    Chat asking = rig.chat(Mode.ASK);
    asking.begin("read_file", "path", "link");
    assertThat(asking.answer(1, false, "").subject()).isEqualTo(outside.toString());
    assertThat(asking.heard()).doesNotContain("mine");
    assertThat(asking.call("read_file", "path", "missing/../link")).contains("no such file");
  }

  @Test
  void planModeChangesNothing() {
    Chat planning = rig.chat(Mode.PLAN);
    assertThat(planning.run("touch made")).contains("Plan mode");
    assertThat(planning.call("write_file", "path", "made", "content", "")).contains("Plan mode");
    assertThat(file("made")).doesNotExist();
  }

  @Test
  void interruptingAnApprovalAnswersEveryCall() {
    Chat asking = rig.chat(Mode.ASK);
    asking.reply(
        Message.Assistant.saying(
            "",
            Chat.toolCall("a", "shell", "command", "touch a"),
            Chat.toolCall("b", "shell", "command", "touch b")),
        new Completion.Finished());
    asking.await(Stored.ApprovalAsked.class, 1);
    rig.ask(new Request.Interrupt(asking.id()));
    asking.answer(1, true, "");
    asking.send("Never mind");
    assertThat(asking.heard())
        .contains("interrupted before answering", "before this call ran")
        .endsWith("Never mind");
    assertThat(rig.project).isEmptyDirectory();
  }

  @Test
  void thePromptKeepsItsPrefix() {
    Prompt first = chat.prompt();
    chat.call("jobs");
    assertThat(chat.prompt().system()).isEqualTo(first.system()).contains(rig.project.toString());
    assertThat(chat.prompt().tools()).isEqualTo(first.tools());
    assertThat(first.tools().getFirst().schema())
        .contains("\"required\":[\"command\"]", "\"wait_seconds\":{\"type\":\"number\"");
  }
}
