package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import belay.core.protocol.Mode;
import belay.core.protocol.PermissionRequest;
import belay.core.protocol.Question;
import belay.core.protocol.Request;
import belay.core.protocol.Rule;
import belay.core.protocol.Stored;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Auto mode, in the real sandbox. */
@EnabledOnOs(OS.LINUX)
class SandboxTest extends EngineCase {
  private static final String GIT =
      "git -c user.name=Test -c user.email=test@example.com -c init.defaultBranch=main ";

  /** The other conversation has full access, and stands for the user's own terminal. */
  private Chat auto;

  @BeforeEach
  void startInAuto() {
    String trouble = rig.ask(new PermissionRequest.CheckSandbox(rig.project.toString())).trouble();
    assumeTrue(trouble == null, trouble);
    auto = rig.chat(Mode.AUTO);
    rig.ask(new Request.SetNetwork(auto.id(), true));
  }

  private void prepare(String command) {
    assertThat(chat.run("set -e; " + command.replaceAll("(?<!\\.)git ", GIT)))
        .contains(": completed");
  }

  private void assertDenied(String command) {
    assertThat(auto.run(command)).contains(": failed", "It ran in the sandbox", "unsandboxed");
  }

  @Test
  void workInTheProjectAsksNothing() {
    assertThat(auto.run("mkdir src && echo a > src/a && t=$(mktemp) && rm $t"))
        .startsWith("job j1: completed");
    auto.call("edit_file", "path", "src/a", "old_text", "a", "new_text", "b");
    assertThat(file("src/a")).hasContent("b");
    assertThat(auto.events(Stored.ApprovalAsked.class)).isEmpty();
  }

  @Test
  void onlyTheProjectTemporaryFoldersAndCachesCanBeWritten() throws IOException {
    Files.createSymbolicLink(file("home"), rig.home);
    assertDenied("echo x > ~/.bashrc");
    assertDenied("echo x > home/.profile");
    assertThat(auto.run("mv ~ ~.moved")).contains(": failed");
    assertThat(auto.run("echo mvn > ~/.m2/repository/x")).contains(": completed");
    assertDenied("echo x > ~/.m2/settings.xml");
    assertThat(rig.home.toFile().list()).containsExactly(".m2");
    prepare("mkdir -p ~/.local/lib/belay/1/bin");
    assertDenied("echo x > ~/.local/lib/belay/1/bin/belay");
  }

  @Test
  void credentialsAndBelaysOwnFilesCannotBeRead() {
    prepare(
        "mkdir -p ~/.ssh ~/.config/belay; cd; echo SECRET | tee .ssh/id .netrc .config/belay/keys.json; echo //r/:_authToken=SECRET > .npmrc; echo open > notes");
    assertThat(
            auto.run(
                "cat ~/.ssh/id ~/.netrc ~/.npmrc ~/.config/belay/keys.json ~/notes "
                    + rig.log(chat)))
        .contains("open", "It ran in the sandbox")
        .doesNotContain("SECRET");
    assertDenied("echo {} > " + rig.data.resolve("permissions.json"));
    assertThat(auto.call("read_file", "path", rig.home.resolve("notes").toString()))
        .contains("open");
    assertThat(auto.call("grep", "pattern", "SECRET|open", "path", rig.home.toString()))
        .contains("notes")
        .doesNotContain("SECRET");
    auto.begin("read_file", "path", rig.home.resolve(".ssh/id").toString());
    assertThat(auto.answer(1, false, "").note()).contains("credentials");
    assertThat(auto.heard()).doesNotContain("SECRET");
  }

  @Test
  void gitCommitsButItsHooksAndConfigCannotBeChanged() throws IOException {
    prepare(
        "git init -q . && rm -r .git/hooks && git init -q inner && mkdir -p tools/hooks/_ && git config core.hooksPath tools/hooks/_");
    String config = Files.readString(file(".git/config"));
    assertThat(
            auto.run("touch a && " + GIT + "add a && " + GIT + "commit -qm a && git switch -qc b"))
        .contains(": completed");
    for (String change :
        List.of(
            "echo x >> .git/config",
            "echo x > .git/hooks/pre-commit",
            "echo x > tools/hooks/pre-commit",
            "mv tools other",
            "mv .git other",
            "echo x >> inner/.git/config")) {
      assertDenied(change);
    }
    auto.run("echo ../evil > .git/commondir; mv .git/HEAD .git/AWAY");
    assertThat(file(".git/commondir")).doesNotExist();
    assertDenied("echo x >> .git/config");
    assertThat(file(".git/config")).hasContent(config);
    int asked = 0;
    for (String path : List.of(".git/hooks/pre-commit", ".GIT/config", "tools/hooks/pre-commit")) {
      auto.begin("write_file", "path", path, "content", "x");
      assertThat(auto.answer(++asked, false, "").always()).isEmpty();
      auto.heard();
    }
  }

  @Test
  void aWorktreeCommitsAndAPushOutsideTakesOneApproval() {
    prepare(
        "git init -q ~/main && git init -q --bare ~/remote && git -C ~/main commit -qm first --allow-empty && git -C ~/main remote add origin ~/remote && git -C ~/main worktree add -qb work "
            + rig.project);
    assertThat(auto.run(GIT + "commit -qm second --allow-empty")).contains(": completed");
    assertDenied("echo x > ~/main/file");
    assertDenied("echo 'gitdir: x' > .git");
    assertThat(auto.run("git push origin work")).contains(": failed", "unsandboxed");
    auto.begin(
        "shell",
        "command",
        "git push origin work",
        "unsandboxed",
        "The remote is outside the project.");
    Question question = auto.answer(1, true, true, "");
    assertThat(question.text()).contains("outside the sandbox");
    assertThat(question.note()).contains("The remote is outside the project.");
    assertThat(auto.heard()).contains(": completed", "new branch");
    assertThat(auto.run("git push origin work:other", "unsandboxed", "Again."))
        .contains(": completed");
    auto.begin("shell", "command", "git push --force origin work", "unsandboxed", "Again.");
    assertThat(auto.answer(2, false, "").always()).isEmpty();
  }

  @Test
  void aProjectCannotPointGitAtAFolderToMakeItWritable() {
    prepare("git init -q ~/other; echo \"gitdir: $HOME/other/.git\" > .git");
    assertDenied("echo x > ~/other/.git/x");
    prepare("rm .git; ln -s ~/other/.git .git");
    assertDenied("echo x > ~/other/.git/x");
  }

  @Test
  void theSocketsOfServicesAreOutOfReachButItsOwnWork() throws IOException {
    String connect = "python3 -c 'import socket; socket.socket(socket.AF_UNIX).connect(\"%s\")'";
    for (Path path :
        List.of(
            scratch.resolve("agent.sock"),
            rig.home.resolve("docker.sock"),
            Files.createDirectories(rig.data.resolve("serve")).resolve("socket"),
            file("own.sock"))) {
      try (var service =
          ServerSocketChannel.open(StandardProtocolFamily.UNIX)
              .bind(UnixDomainSocketAddress.of(path))) {
        assertThat(chat.run(connect.formatted(path))).contains(": completed");
        assertThat(auto.run(connect.formatted(path)))
            .contains(path.startsWith(rig.project) ? ": completed" : ": failed");
      }
    }
  }

  @Test
  void aSocketInAnotherUsersFolderIsNoObstacle() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root sees into that folder");
    Path folder = Files.createDirectory(scratch.resolve("theirs"));
    try (var service =
        ServerSocketChannel.open(StandardProtocolFamily.UNIX)
            .bind(UnixDomainSocketAddress.of(folder.resolve("s")))) {
      prepare("chown 65534:65534 " + folder + "; chmod 700 " + folder);
      assertThat(auto.run("echo started; ls " + folder)).contains("started", "Permission denied");
    }
  }

  @Test
  void abstractSocketsAreOutOfReachWhereTheKernelCanSeeToThat() {
    String name = "\\x00" + UUID.randomUUID();
    chat.run(
        "python3 -c 'import socket, time; s = socket.socket(socket.AF_UNIX); s.bind(\"%s\"); s.listen(); print(\"up\"); time.sleep(100)'"
            .formatted(name),
        "until",
        "up");
    String landlock =
        chat.run("python3 -c 'import ctypes; print(ctypes.CDLL(None).syscall(444, 0, 0, 1) >= 6)'");
    rig.ask(new Request.SetNetwork(auto.id(), landlock.contains("True")));
    assertThat(
            auto.run(
                "python3 -c 'import socket; socket.socket(socket.AF_UNIX).connect(\"%s\")'"
                    .formatted(name)))
        .contains(": failed");
  }

  @Test
  void theNetworkIsOneQuestionForTheProject() throws IOException {
    try (var server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      String connect = "exec 3<>/dev/tcp/127.0.0.1/" + server.getLocalPort();
      Chat first = rig.chat(Mode.AUTO);
      first.begin("shell", "command", connect);
      assertThat(first.answer(1, false, true, "").topic()).isEqualTo(Question.Topic.NETWORK);
      assertThat(first.heard()).contains(": failed", "without the network");
      Chat second = rig.chat(Mode.AUTO);
      assertThat(second.run(connect)).contains(": failed");
      rig.ask(new PermissionRequest.RemoveRule(rig.project.toString(), new Rule.Network(false)));
      second.begin("shell", "command", connect);
      second.answer(1, true, true, "");
      assertThat(second.heard()).contains(": completed");
      assertThat(first.run(connect)).contains(": completed");
    }
  }

  @Test
  void aStopEndsEveryShapeAndCountsNoHelper() throws Exception {
    auto.start(shapes.all());
    shapes.awaitAll();
    assertThat(auto.call("job_kill", "id", "j1")).startsWith("job j1: stopped");
    assertThat(shapes.alive()).isEmpty();
    assertThat(auto.run(shapes.sleeper("left") + " & exit 3"))
        .startsWith("job j2: failed (exit 3")
        .contains("job j3");
    assertThat(auto.call("jobs")).containsPattern("job j3: running \\(for \\w+, 1 process,");
    assertThat(auto.call("job_kill", "id", "j3")).contains("1 process ended, 0 left");
    assertThat(auto.run("kill -9 $$"))
        .contains("job j4: failed", "killed by signal 9")
        .doesNotContain("job j5");
  }

  @Test
  void itCannotSignalWhatIsOutside() throws IOException {
    chat.run(shapes.sleeper("outside") + " & echo $! > pid");
    assertThat(auto.run("kill $(cat pid)")).contains(": failed");
    Rig.eventually(() -> assertThat(shapes.sleepers()).containsExactly("outside"));
  }

  @Test
  void portsAreSeenInAPrivateNetwork() {
    rig.ask(new Request.SetNetwork(auto.id(), false));
    assertThat(auto.run("python3 -m http.server 8431 --bind 127.0.0.1", "until", "port:8431"))
        .startsWith("job j1: running")
        .contains("port 8431");
  }

  @Test
  void controlCReachesTheCommandAndNotTheSandbox() {
    auto.run(
        "trap 'echo caught' INT; echo ready; while :; do sleep 0.05; done",
        "tty",
        true,
        "until",
        "ready");
    String typed = auto.call("job_input", "id", "j1", "text", "\u0003");
    assertThat(
            typed.contains("caught")
                ? typed
                : auto.call("job_output", "id", "j1", "until", "caught"))
        .startsWith("job j1: running")
        .contains("caught");
  }

  @Test
  void whatNoCheckpointBringsBackStillAsks() {
    prepare("git init -q . && echo .env > .gitignore && touch .env");
    auto.begin("shell", "command", "git clean -fdx");
    assertThat(auto.answer(1, false, "").note()).contains("ignored files");
    auto.heard();
    assertThat(file(".env")).exists();
  }

  @Test
  void planModeRunsAnythingButCanWriteNothing() {
    prepare("git init -q . && echo one > a");
    Chat planning = rig.chat(Mode.PLAN);
    assertThat(planning.run("git status --short; sed -n 1p a | uniq"))
        .contains(": completed", "?? a\none");
    assertThat(planning.run("touch b ../b", "unsandboxed", "Why not?"))
        .contains(": failed", "Plan mode");
    assertThat(List.of(file("b"), file("../b"))).noneMatch(Files::exists);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git config user.name x",
        "git branch -m other",
        "git push -u origin main",
        "git switch -c a origin/a",
        "rm -rf inner"
      })
  void whatTheSandboxWouldStopHalfWayAsksToRunOutside(String command) {
    prepare("git init -q . && git init -q inner");
    assertThat(auto.run("git config --get core.bare; git config core.bare; git switch -qc b"))
        .contains(": completed");
    auto.begin("shell", "command", command);
    assertThat(auto.answer(1, false, "").text()).contains("outside the sandbox");
  }

  @Test
  void inPartOfARepositoryACheckoutAsksToRunOutside() {
    prepare("git init -q ..");
    assertThat(auto.run("touch a && git add a && git switch -c b")).contains(": completed");
    auto.begin("shell", "command", "git checkout main");
    assertThat(auto.answer(1, false, "").note()).contains("this part");
  }

  @Test
  void evenReadingAsksToLeave() {
    auto.begin("shell", "command", "git status", "unsandboxed", "Please.");
    assertThat(auto.answer(1, false, "").text()).contains("outside the sandbox");
  }

  @Test
  void aJobThatRunsInsideIsNotJoinedByACallForOutside() {
    auto.start(HELD);
    assertThat(auto.run(HELD, "unsandboxed", "Please."))
        .startsWith("job j1: running")
        .contains("in the sandbox", "restart");
    assertThat(auto.run("pgrep sleep")).contains("Use jobs and job_kill");
    assertThat(auto.run("echo 'cannot create'")).doesNotContain("sandbox");
  }
}
