package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import belay.core.job.Reports;
import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.model.ToolCall;
import belay.core.model.ToolSpec;
import belay.core.model.Usage;
import belay.core.protocol.Budget;
import belay.core.protocol.Change;
import belay.core.protocol.Filing;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobOrder;
import belay.core.protocol.JobState;
import belay.core.protocol.Live;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.Review;
import belay.core.protocol.Scope;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import belay.core.protocol.Tally;
import belay.core.protocol.TurnEnd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SubagentTest extends EngineCase {
  private static final String ENDLESS = "echo $$ >> pids; exec sleep 600";

  /** The parent calls the tool, and the subagent's model has been asked for its first reply. */
  private Chat delegate(String job, Object... more) {
    Chat subagent = rig.subagent(chat, job, "Task " + job);
    chat.begin(
        "subagent",
        Stream.concat(Stream.of("title", "Look", "task", "Task " + job), Stream.of(more))
            .toArray());
    assertThat(subagent.heard()).isEqualTo("Task " + job);
    rig.ask(new Request.Subscribe(subagent.id(), 0));
    return subagent;
  }

  private Chat inBackground(String job) {
    Chat subagent = delegate(job, "wait_seconds", 0);
    assertThat(chat.heard()).startsWith("job " + job + ": running");
    return subagent;
  }

  private static ToolCall[] delegations(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> Chat.toolCall("c" + i, "subagent", "title", "", "task", "T" + i))
        .toArray(ToolCall[]::new);
  }

  private static void say(Chat who, String text) {
    who.reply(Message.Assistant.saying(text), new Usage(100, 0, 10));
  }

  private void awaitCommands(int count) {
    Rig.eventually(() -> assertThat(file("pids")).exists().content().hasLineCount(count));
  }

  /** An orphan that is dead, but has yet to be reaped, has no command. */
  private void assertNoSurvivor() throws IOException {
    assertThat(Files.readAllLines(file("pids")))
        .noneMatch(
            pid ->
                ProcessHandle.of(Long.parseLong(pid))
                    .flatMap(it -> it.info().command())
                    .isPresent());
  }

  @Test
  void hasAFreshContextAndItsAnswerEditsAndTokensAreTheParents() {
    Chat subagent = delegate("j1");
    assertThat(subagent.history()).hasSize(1);
    assertThat(subagent.prompt().tools())
        .extracting(ToolSpec::name)
        .contains("shell")
        .doesNotContain("subagent", "todo", "ask_user", "submit_plan");
    subagent.call("write_file", "path", "a.txt", "content", "A");
    assertThat(subagent.run("echo hi")).startsWith("job j2: completed");
    say(subagent, "Found it.");
    assertThat(chat.heard()).isEqualTo("Found it.");

    assertThat(chat.call("job_output", "id", "j2")).contains("hi");
    assertThat(rig.ask(new Review.ListChanges(chat.id(), new Scope.Since(0), 0, 9)).files())
        .extracting(Change::path, Change::origin)
        .containsExactly(tuple("a.txt", Change.Origin.AGENT));
    var tally = new Tally();
    chat.events(Stored.class).forEach(event -> tally.apply(0, event));
    assertThat(tally.total()).contains(new Usage(100, 0, 10));
    assertThat(tally.fill()).isEmpty();
  }

  @Test
  void hasTheProjectsInstructionsAndSkills() throws IOException {
    Files.writeString(file("AGENTS.md"), "Indent with tabs.");
    Files.writeString(
        Files.createDirectories(file(".agents/skills/ship")).resolve("SKILL.md"),
        "---\nname: ship\ndescription: Ships it\n---\nTag first.");
    chat = rig.chat();
    Chat subagent = delegate("j1");
    assertThat(subagent.prompt().system()).contains("Indent with tabs.", "Ships it");
    assertThat(subagent.call("skill", "name", "ship")).contains("Tag first.");
  }

  @Test
  void callsOfOneReplyRunSideBySideUpToTheLimit() {
    List<Chat> crew =
        IntStream.rangeClosed(1, 6).mapToObj(i -> rig.subagent(chat, "j" + i, "T" + i)).toList();
    chat.reply(Message.Assistant.saying("", delegations(8)), new Completion.Finished());
    crew.forEach(Chat::heard);
    chat.await(Stored.CallStarted.class, 8); // So the seventh has been turned away.
    crew.reversed().forEach(subagent -> say(subagent, subagent.id().replaceAll(".*/", "")));
    assertThat(chat.heard())
        .startsWith("j1\nj2\nj3\nj4\nj5\nj6\nError: Nothing was started: at most 6");
  }

  @Test
  void oneThatOutlastsItsWaitIsNotRepeatedAndItsNoticeHasTheAnswer() throws Exception {
    Chat subagent = inBackground("j1");
    assertThat(chat.call("subagent", "title", "Look", "task", "Task j1", "wait_seconds", 0))
        .contains("job j1: running", "not a new run");
    chat.rest();
    subagent.start(HELD);
    say(subagent, "Waiting.");
    letGo();
    assertThat(subagent.heard()).contains("job j2: completed");
    chat.assertLeftAlone();
    say(subagent, "Built.");
    assertThat(chat.heard())
        .contains("job j1: completed", "Waiting.\n\nBuilt.")
        .doesNotContain("j2");
  }

  @Test
  void oneThatTheUserMovedToTheBackgroundIsNotRepeatedUnderAnotherTitle() {
    delegate("j1");
    chat.await(JobEvent.JobAwaited.class, 1);
    rig.ask(new JobOrder.Background(chat.id(), "j1"));
    chat.heard();
    assertThat(chat.call("subagent", "title", "Again", "task", "Task j1", "wait_seconds", 0))
        .contains("job j1: running", "not a new run");
  }

  @Test
  void aSecondStopHurriesItsCommandsAndItEndsAfterThem() throws Exception {
    Chat subagent = delegate("j1");
    subagent.start("trap '' TERM INT HUP; " + ENDLESS);
    awaitCommands(1);
    rig.ask(new JobOrder.Stop(chat.id(), "j1"));
    chat.await(JobEvent.JobStopping.class, 2);
    rig.ask(new JobOrder.Stop(chat.id(), "j1"));
    assertThat(chat.await(JobEvent.JobEnded.class, 1).job()).isEqualTo("j2");
    assertNoSurvivor();
  }

  @Test
  void aCrashNeitherLosesAnAnswerThatWaitedForItsTurnNorRetellsWhatASubagentHeard()
      throws Exception {
    List<Chat> crew =
        IntStream.rangeClosed(1, 3).mapToObj(i -> rig.subagent(chat, "j" + i, "T" + i)).toList();
    chat.reply(Message.Assistant.saying("", delegations(3)), new Completion.Finished());
    crew.forEach(Chat::heard);
    say(crew.get(2), "Third answer.");
    chat.await(JobEvent.JobTold.class, 1);
    say(crew.get(0), "First answer.");
    chat.await(Stored.CallEnded.class, 1);
    crew.get(1).run("echo hi");
    String atTheCrash = Files.readString(rig.log(chat));
    rig.restart(chat, () -> Files.writeString(rig.log(chat), atTheCrash));
    chat.send("Go on");
    assertThat(chat.heard())
        .containsOnlyOnce("First answer.")
        .containsOnlyOnce("Third answer.")
        .doesNotContain("job j4");
  }

  @Test
  void aCommandIsNotStartedTwiceBetweenParentAndSubagents() throws Exception {
    chat.start(HELD);
    Chat first = inBackground("j2");
    Chat second = inBackground("j3");
    assertThat(first.start(HELD)).contains("job j1: running", "not a new run");
    first.start(HELD + "; true");
    assertThat(second.start(HELD + "; true")).contains("job j4: running", "not a new run");
    assertThat(chat.start(HELD + "; true")).contains("job j4: running", "not a new run");

    chat.call("job_kill", "id", "j3");
    assertThat(chat.events(JobEvent.JobEnded.class)).extracting(JobEvent::job).containsOnly("j3");
    letGo();
    chat.await(JobEvent.JobEnded.class, 3);
    first.call("jobs");
    assertThat(chat.call("jobs"))
        .contains(Reports.FROM_BELAY, "job j4: completed", "$ " + HELD + "; true");
  }

  @Test
  void jobsThatItLeavesRunningPassToTheParent() throws Exception {
    Chat subagent = delegate("j1");
    subagent.run(HELD, "background", true);
    say(subagent, "Serving.");
    assertThat(chat.heard()).contains("Serving.", "now yours:\njob j2: running");
    chat.rest();
    letGo();
    assertThat(chat.heard()).contains("job j2: completed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"stop", "interrupt", "archive", "quit"})
  void itsCommandsEndWithIt(String how) throws Exception {
    Chat subagent = delegate("j1");
    subagent.run("(" + ENDLESS.replace("$$", "$BASHPID") + ") &");
    subagent.begin("shell", "command", ENDLESS);
    awaitCommands(2);
    switch (how) {
      case "stop" -> rig.ask(new JobOrder.Stop(chat.id(), "j1"));
      case "interrupt" -> rig.ask(new Request.Interrupt(chat.id()));
      case "archive" -> rig.ask(new Filing.Archive(chat.id()));
      default -> rig.close();
    }
    chat.await(JobEvent.JobEnded.class, 4);
    assertThat(chat.events(JobEvent.JobEnded.class))
        .filteredOn(end -> end.state() == JobState.STOPPED)
        .extracting(JobEvent::job)
        .containsExactlyInAnyOrder("j1", "j3", "j4");
    assertNoSurvivor();
  }

  @Test
  void itAsksInTheParentsConversationAlsoAfterItsTurnAndFollowsItsMode() {
    Chat subagent = inBackground("j1");
    rig.ask(new Request.SetMode(chat.id(), Mode.ASK));
    subagent.begin("write_file", "path", "a", "content", "a");
    chat.await(Stored.ApprovalAsked.class, 1);
    chat.rest();
    assertThat(chat.events(Live.Changed.class).getLast().summary().activity())
        .isEqualTo(Summary.Activity.NEEDS_USER);
    assertThat(chat.answer(1, false, "Not that.").text())
        .isEqualTo("Subagent “Look”: Change this file?");
    assertThat(subagent.heard()).contains("Not that.");
    rig.ask(new Request.SetMode(chat.id(), Mode.PLAN));
    assertThat(subagent.call("write_file", "path", "a", "content", "a")).contains("Not allowed");
  }

  @Test
  void aReadOnlyOneWritesNothingAndAsksWhereItsParentWould() {
    Chat subagent = delegate("j1", "read_only", true);
    assertThat(subagent.call("write_file", "path", "a", "content", "a")).contains("no tool named");
    subagent.run("touch a");
    assertThat(file("a")).doesNotExist();
    rig.ask(new Request.SetMode(chat.id(), Mode.ASK));
    subagent.begin("read_file", "path", "/etc/passwd");
    assertThat(chat.answer(1, false, "").text()).contains("outside the project");
  }

  @Test
  void itsStepsComeOutOfTheParentsBudget() {
    rig.ask(new Request.SetBudget(chat.id(), new Budget(2, null, null)));
    Chat subagent = delegate("j1");
    subagent.call("jobs");
    subagent.begin("jobs");
    assertThat(chat.await(Stored.TurnEnded.class, 1).end().kind())
        .isEqualTo(TurnEnd.Kind.BUDGET_SPENT);
  }

  @Test
  void afterACrashAllReadsAsStoppedAndTheTranscriptGoesWithItsConversation() throws Exception {
    Chat subagent = delegate("j1");
    subagent.begin("shell", "command", ENDLESS);
    subagent.await(JobEvent.JobAwaited.class, 1);
    Path own = rig.log(chat).resolveSibling("subagents/j1/log.jsonl");
    Map<Path, String> atTheCrash =
        Map.of(own, Files.readString(own), rig.log(chat), Files.readString(rig.log(chat)));
    rig.restart(
        chat,
        () -> {
          for (Map.Entry<Path, String> log : atTheCrash.entrySet()) {
            Files.writeString(log.getKey(), log.getValue());
          }
        });
    assertThat(chat.events(JobEvent.JobEnded.class))
        .extracting(JobEvent.JobEnded::state)
        .containsExactly(JobState.STOPPED, JobState.STOPPED);
    assertThat(rig.ask(new Request.ListConversations()).all()).hasSize(1);

    Chat fork = rig.fork(chat, null);
    rig.ask(new Filing.Delete(chat.id()));
    assertThat(own).doesNotExist();
    Chat copy = rig.subagent(fork, "j1", "");
    rig.ask(new Request.Subscribe(copy.id(), 0));
    assertThat(copy.events(Stored.CallEnded.class)).hasSize(1);
    assertThat(copy.events(Stored.TurnEnded.class).getLast().end().text()).contains("crashed");
  }
}
