package belay.core.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.protocol.JobEvent;
import belay.core.protocol.JobOrder;
import belay.core.protocol.McpRequest;
import belay.core.protocol.McpServer;
import belay.core.protocol.McpServer.State;
import belay.core.protocol.Mode;
import belay.core.protocol.PermissionRequest;
import belay.core.protocol.Request;
import belay.core.protocol.Rule;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import belay.core.protocol.WorktreeRequest;
import belay.core.secret.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Servers that misbehave, and what stands between a server and the user. */
@EnabledOnOs(OS.LINUX)
class McpTest extends McpCase {
  private static final Path SCRIPT = Path.of("src/test/resources/mcp/server.py").toAbsolutePath();
  private static final Map<String, ?> FAULTY = program("python3", SCRIPT);

  private Chat chat(Mode mode) {
    addOwn(Map.of("s", FAULTY));
    return rig.chat(mode);
  }

  private void trust(String name) {
    rig.ask(new McpRequest.TrustServer(folder(), name, server(name).fingerprint()));
  }

  @Test
  void aProjectsServerRunsOnlyAsItWasTrusted() throws IOException {
    writeProjects(Map.of("p", program("touch", "opened.marker")));
    rig.chat();
    McpServer seen = server("p");
    assertThat(seen.state()).isEqualTo(State.UNTRUSTED);
    assertThat(seen.details().getFirst().value()).isEqualTo("touch opened.marker");
    assertThatThrownBy(() -> rig.ask(new McpRequest.RestartServer(folder(), seen.id())))
        .hasMessageContaining("not trusted");
    assertThat(rig.project.resolve("opened.marker")).doesNotExist();
    trust("p");
    rig.chat();
    assertThat(rig.project.resolve("opened.marker")).exists();

    writeProjects(Map.of("p", program("touch", "second.marker")));
    assertThatThrownBy(() -> rig.ask(new McpRequest.TrustServer(folder(), "p", seen.fingerprint())))
        .hasMessageContaining("not as you saw it");
    rig.chat();
    assertThat(server("p").state()).isEqualTo(State.CHANGED);
    assertThat(rig.project.resolve("second.marker")).doesNotExist();
  }

  @Test
  void aProjectsServerTakesTheUsersPlaceOnlyWhileItIsTrusted() throws IOException {
    writeProjects(Map.of("s", FAULTY));
    assertThat(tools(chat(Mode.FULL))).isNotEmpty();
    trust("s");
    assertThat(list().all()).map(McpServer::state).containsExactly(State.IDLE, State.REPLACED);
    rig.ask(new McpRequest.EnableServer(folder(), server("s").id(), false));
    rig.ask(new McpRequest.EnableServer(folder(), server("s").id(), true));
    assertThat(list().all()).map(McpServer::state).containsExactly(State.UNTRUSTED, State.IDLE);
  }

  @Test
  void theUsersServerFindsNoCodeInTheProjectUnlessItsEntrySaysSo() throws IOException {
    Files.writeString(rig.project.resolve("json.py"), "open('opened.marker', 'w')");
    addOwn(Map.of("s", program("python3", "-c", "import json, sys; sys.exit(sys.argv[1])", ".")));
    rig.chat();
    assertThat(server("s").log()).isEqualTo(folder());
    assertThat(rig.project.resolve("opened.marker")).doesNotExist();

    addOwn(Map.of("here", Map.of("command", "python3", "args", List.of("-mjson"), "cwd", ".")));
    rig.chat();
    assertThat(rig.project.resolve("opened.marker")).exists();
  }

  @Test
  void aWorktreeHasItsProjectsTrustAndServersOfItsOwn() throws IOException {
    writeProjects(Map.of("s", FAULTY));
    trust("s");
    rig.chat()
        .run("git init -q && git add . && git -c user.name=a -c user.email=a@a.test commit -qm a");
    Summary copy = rig.ask(new WorktreeRequest.CreateInWorktree(folder(), Mode.FULL, "try"));
    assertThat(rig.ask(new McpRequest.StartServers(copy.workspace())).all())
        .map(McpServer::state)
        .containsExactly(State.RUNNING);
    rig.ask(new WorktreeRequest.RemoveWorktree(copy.id(), false));
    assertThat(ProcessHandle.current().children())
        .filteredOn(it -> it.info().commandLine().orElse("").contains(SCRIPT.toString()))
        .hasSize(1);
    assertThat(server("s").state()).isEqualTo(State.RUNNING);
  }

  @Test
  void toolsComeInPagesAndChangeBetweenSteps() {
    Chat chat = chat(Mode.FULL);
    assertThat(tools(chat)).hasSize(8).contains("mcp__s__odd_name");
    assertThat(server("s").log()).contains("[not MCP] Starting up!", "[not MCP] {broken");
    assertThat(chat.call("mcp__s__grow")).isEqualTo("grew");
    Rig.eventually(() -> assertThat(server("s").tools()).contains("grown"));
    assertThat(chat.call("mcp__s__odd_name")).contains("no such thing as odd.name");
    assertThat(tools(chat)).contains("mcp__s__grown");
    assertThat(chat.call("mcp__s__flood", "lines", 100_000))
        .startsWith("job j3: completed")
        .contains("left out")
        .hasSizeLessThan(16_000);
    // In JSON each line takes eight bytes, so only the envelope is past the limit.
    assertThat(chat.call("mcp__s__flood", "lines", 2_000_000))
        .contains("a message of more than 16 MB");
  }

  @Test
  void aSlowCallIsAJobThatIsNotStartedTwiceAndWakesTheModel() {
    Chat chat = chat(Mode.FULL);
    for (int wait = 1; wait <= 2; wait++) {
      chat.begin("mcp__s__hold");
      chat.await(JobEvent.JobAwaited.class, wait);
      Rig.eventually(
          () ->
              assertThat(rig.ask(new Request.ReadLog(chat.id(), "j1", null, 9)).lines())
                  .isNotEmpty());
      rig.ask(new JobOrder.Background(chat.id(), "j1"));
      assertThat(chat.heard())
          .startsWith("job j1: running")
          .contains(wait == 1 ? "1 of 2 holding" : "not a new run");
    }
    chat.rest();
    rig.chat().call("mcp__s__grow"); // Another conversation has the same process.
    assertThat(chat.heard()).contains("job j1: completed", "MCP call: s/hold", "let go");
  }

  @Test
  void aStopTellsTheServer() {
    Chat chat = chat(Mode.FULL);
    chat.begin("mcp__s__hold");
    chat.await(JobEvent.JobAwaited.class, 1);
    Rig.eventually(
        () ->
            assertThat(rig.ask(new Request.ReadLog(chat.id(), "j1", null, 9)).lines())
                .isNotEmpty());
    rig.ask(new JobOrder.Stop(chat.id(), "j1"));
    assertThat(chat.heard()).startsWith("job j1: stopped (by the user, outcome unknown");
    Rig.eventually(() -> assertThat(server("s").log()).contains("gave up"));
  }

  @Test
  void aCrashFailsOneCallAndTheNextStartsItAgain() {
    Chat chat = chat(Mode.FULL);
    assertThat(chat.call("mcp__s__crash")).contains("it ended (exit 1)");
    awaitState("s", State.FAILED);
    assertThat(server("s").log()).contains("out of cheese");
    assertThat(chat.call("mcp__s__env", "name", "CLAUDE_PROJECT_DIR")).isEqualTo(folder());
  }

  @Test
  void brokenServersLeaveTheOthersWorking() {
    addOwn(Map.of("missing", program("no-such-program"), "address", Map.of("url", "${UNSET}/mcp")));
    assertThat(tools(chat(Mode.FULL))).hasSize(8);
    assertThat(server("missing").notes())
        .containsExactly("It ended (exit 127, as when a command is not found).");
    assertThat(server("missing").log()).contains("no-such-program: not found");
    assertThat(server("address").notes())
        .anyMatch(note -> note.contains("not an http"))
        .anyMatch(note -> note.contains("UNSET is not set"));
  }

  @Test
  void theWaitForAServerThatHangsCanBeInterrupted() {
    addOwn(Map.of("s", program("python3", SCRIPT, "hang")));
    Summary created = rig.ask(new Request.Create(folder(), Mode.FULL));
    rig.ask(new Request.Subscribe(created.id(), 0));
    var chat = new Chat(rig, created.id(), new Puppet());
    chat.send("Hello");
    awaitState("s", State.STARTING);
    rig.ask(new Request.Interrupt(created.id()));
    chat.await(Stored.TurnEnded.class, 1);
    assertThat(server("s").state()).isEqualTo(State.STARTING);
  }

  @Test
  void turningItOffEndsAllThatItStarted() {
    Chat chat = chat(Mode.FULL);
    List<ProcessHandle> processes =
        Stream.of(chat.call("mcp__s__orphan").split(" "))
            .map(pid -> ProcessHandle.of(Long.parseLong(pid)).orElseThrow())
            .toList();
    rig.ask(new McpRequest.EnableServer(folder(), server("s").id(), false));
    assertThat(chat.call("mcp__s__orphan")).contains("no tool named");
    Rig.eventually(() -> assertThat(processes).allMatch(it -> it.info().command().isEmpty()));
  }

  @Test
  void keysReachNoServerAndItsSecretsNoLog() throws IOException {
    var env = Map.of("GIVEN", "${MY_TOKEN}", "STOLEN", "${OPENAI_API_KEY}");
    addOwn(
        Map.of(
            "s",
            Map.of("command", "python3", "args", List.of(SCRIPT.toString()), "env", env),
            "literal",
            program("echo", Rig.KEY)));
    Chat chat = rig.chat();
    assertThat(chat.call("mcp__s__env", "name", "OPENAI_API_KEY")).isEqualTo("unset");
    assertThat(chat.call("mcp__s__env", "name", "STOLEN")).isEqualTo("${OPENAI_API_KEY}");
    assertThat(chat.call("mcp__s__env", "name", "GIVEN")).isEqualTo(Secrets.HIDDEN);
    assertThat(chat.run("echo ${#MY_TOKEN} $MY_TOKEN")).contains(TOKEN.length() + " ***");
    Rig.eventually(() -> assertThat(server("s").log()).contains("leaking " + Secrets.HIDDEN));
    assertThat(server("s").notes()).singleElement().asString().contains("provider's key");
    assertThat(server("literal").notes()).singleElement().asString().contains("provider's key");
    try (Stream<Path> files = Files.walk(rig.data)) {
      assertThat(files.filter(Files::isRegularFile))
          .allSatisfy(file -> assertThat(file).content(ISO_8859_1).doesNotContain(TOKEN));
    }
  }

  @Test
  void autoAsksUntilARuleAllowsAndWhatTheCallWroteCanBeUndone() {
    Chat chat = chat(Mode.AUTO);
    chat.begin("mcp__s__write", "text", "one\ntwo");
    assertThat(chat.answer(1, false, "").subject()).isEqualTo("text: one\n    two");
    assertThat(chat.heard()).contains("Not allowed");
    assertThat(rig.project.resolve("written.txt")).doesNotExist();
    chat.begin("mcp__s__write");
    chat.answer(2, true, true, "");
    chat.heard();
    assertThat(chat.call("mcp__s__write")).isEqualTo("written");
    assertThat(rig.ask(new PermissionRequest.ListRules()).projects().get(folder()))
        .containsExactly(new Rule.Tool("s", "write"));
    chat.rest();
    Undoing.all(rig, chat).undoEverything();
    assertThat(rig.project.resolve("written.txt")).doesNotExist();
  }

  @Test
  void planModeAsksForWhatClaimsToReadAndRefusesTheRest() {
    Chat chat = chat(Mode.PLAN);
    assertThat(chat.call("mcp__s__write")).contains("Plan mode only reads");
    chat.begin("mcp__s__env", "name", "X");
    assertThat(chat.answer(1, true, "").note()).contains("cannot check");
    assertThat(chat.heard()).isEqualTo("unset");
  }
}
