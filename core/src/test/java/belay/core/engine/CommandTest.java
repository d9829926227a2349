package belay.core.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.protocol.JobEvent;
import belay.core.protocol.JobOrder;
import belay.core.protocol.Line;
import belay.core.protocol.Live;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import belay.core.protocol.Request;
import belay.core.secret.Secrets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules 9 to 11 of the job contract: what a command is given, and what comes back. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class CommandTest extends EngineCase {
  private String output(String command, Object... more) {
    return chat.run(command, more).split("\n", 2)[1];
  }

  @Test
  void aCommandBehavesAsAScriptFileWould() {
    assertThat(output("printf done")).isEqualTo("done");
    assertThat(output("echo a # a comment at the end")).isEqualTo("a\n");
    assertThat(output("cat <<'EOF'\n$HOME 'q\" \\\nEOF")).isEqualTo("$HOME 'q\" \\\n");
    assertThat(output("x='" + "é".repeat(300_000) + "'; printf %s \"$x\" | wc -c | xargs"))
        .isEqualTo("600000\n");
    assertThat(output("echo $#; cat; echo after")).isEqualTo("0\nafter\n");
    assertThat(output("echo one; echo two >/dev/stdout; echo three | tee /dev/stderr >/dev/null"))
        .isEqualTo("one\ntwo\nthree\n");
    assertThat(chat.run("echo before\nif then"))
        .contains("failed (exit 2", "before", "syntax error");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void itInheritsNoDescriptorsOrSignalSettings() {
    assertThat(output("ls /proc/self/fd | xargs")).isEqualTo("0 1 2 3\n");
    assertThat(output("grep -E 'Sig(Blk|Ign)' /proc/self/status | cut -f2 | xargs"))
        .isEqualTo("0000000000000000 0000000000000000\n");
  }

  @Test
  void variablesThatAShellWouldDropOrChangeArrive() throws IOException {
    replaceEngine(32, Map.of("spring.profile", "test", "SHELLOPTS", "pipefail"));
    assertThat(output("printenv spring.profile; false | true; echo $?")).isEqualTo("test\n1\n");
  }

  @Test
  void itsTextIsInNoArgumentList() {
    assertThat(output("ps -ww -o args= -p $$ # needle")).doesNotContain("needle").contains("bash");
  }

  @Test
  void nothingWaitsOnAPromptThatNobodyCanSee() {
    assertThat(output("printf 'Continue? [y/N] '; read a; echo \"got:$a\""))
        .isEqualTo("Continue? [y/N] got:\n");
    assertThat(chat.run("read p </dev/tty")).contains("failed", "/dev/tty");
    assertThat(output("echo $PAGER $GIT_PAGER $EDITOR")).isEqualTo("cat cat false\n");
  }

  @Test
  void aTerminalJobTakesInputFromTheModelAndTheUser() {
    // An echo of the name would count as the reply if the real one took a moment.
    chat.run(
        "stty size; read -s -p 'Name? ' n </dev/tty; echo \"hello $n\"; read -s -p 'Secret? ' s; echo length ${#s}; sleep 100",
        "tty",
        true,
        "until",
        "Name\\?");
    assertThat(chat.call("job_input", "id", "j1", "text", "Ada\n"))
        .startsWith("job j1: running")
        .contains("hello Ada");
    Rig.eventually(
        () ->
            assertThat(chat.call("job_output", "id", "j1", "from_line", 1))
                .contains("40 120", "Secret?"));
    rig.ask(new JobOrder.Type(chat.id(), "j1", "hunter2\r"));
    assertThat(chat.call("job_output", "id", "j1", "until", "length 7"))
        .contains("length 7")
        .doesNotContain("hunter2");
    rig.ask(new JobOrder.Type(chat.id(), "j1", "\u0003"));
    assertThat(chat.await(JobEvent.JobEnded.class, 1).outcome()).isEqualTo(new Outcome.Killed(2));
    assertThat(rig.log(chat)).content().doesNotContain("hunter2");
  }

  @Test
  void typingNeedsATerminal() {
    chat.start(HELD);
    assertThat(chat.call("job_input", "id", "j1", "text", "y\n"))
        .startsWith("job j1: running")
        .contains("tty: true");
    assertThatThrownBy(() -> rig.ask(new JobOrder.Type(chat.id(), "j1", "y")))
        .hasMessageContaining("no terminal");
  }

  @Test
  void noStateCarriesOverAndAMissingFolderIsNamed() throws IOException {
    chat.run("mkdir gone; cd gone; export X=1");
    assertThat(output("pwd; echo \"[$X]\"")).isEqualTo(rig.project + "\n[]\n");
    Files.delete(file("gone"));
    assertThat(chat.run("pwd", "cwd", "gone"))
        .startsWith("job j3: failed (could not start: there is no folder " + file("gone"));
    Files.delete(rig.project);
    assertThat(chat.run("pwd")).contains(rig.project + " is gone");
  }

  @Test
  void itGetsTheLoginShellsEnvironmentWithoutKeysOrPrompts() throws IOException {
    Path tools = Files.createDirectory(scratch.resolve("tools"));
    Files.createSymbolicLink(tools.resolve("hello-tool"), Path.of("/bin/echo"));
    Files.writeString(
        rig.home.resolve(".bash_profile"),
        "echo welcome; PS1='two\\nlines> '; export PATH="
            + tools
            + ":$PATH TWO='a\nb' KEPT=profile ANTHROPIC_API_KEY=a");
    replaceEngine(
        32,
        Map.of(
            "KEPT",
            "launch",
            "PATH",
            "/venv/bin:/usr/bin:/bin",
            "OPENAI_API_KEY",
            "x",
            "ODD_NAME",
            Rig.KEY,
            "_JPACKAGE_LAUNCHER",
            "1",
            "LD_LIBRARY_PATH",
            ":/app"));
    assertThat(output("hello-tool \"$TWO\" $KEPT ${PATH%%:*}"))
        .isEqualTo("a\nb launch /venv/bin\n");
    assertThat(output("env | cut -d= -f1"))
        .contains("HOME")
        .doesNotContain("API_KEY", "ODD_NAME", "JPACKAGE", "LD_LIBRARY_PATH");
  }

  @Test
  void aSlowProfileHoldsNoCommandUpForLongAndCountsOnceItIsDone() throws IOException {
    Files.writeString(
        rig.home.resolve(".bash_profile"),
        "cd " + rig.project + "; " + HELD + "; export LATE=came");
    replaceEngine(32, Map.of());
    assertThat(output("echo \"[$LATE]\"")).contains("/bin/bash took over 5s").endsWith("[]\n");
    letGo();
    Rig.eventually(() -> assertThat(output("echo $LATE")).isEqualTo("came\n"));
  }

  @Test
  void anyBytesComeBackAsPlainText() {
    assertThat(output("printf '\\033[31mred\\033[0m \\377\\000\\007ok\\n 10%%\\r 99%%\\r100%%\\n'"))
        .isEqualTo("red \uFFFDok\n100%\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo first; seq 12000000; echo last",
        "echo first; head -c 100000000 /dev/zero | tr '\\0' x; echo last"
      })
  void aFloodKeepsItsStartAndItsEnding(String command) throws IOException {
    String result = chat.run(command);
    assertThat(result)
        .startsWith("job j1: completed")
        .contains("\nfirst\n", "MB left out", "job_output")
        .endsWith("last\n");
    assertThat(result.getBytes(UTF_8).length).isLessThan(16_000);
    try (Stream<Path> files = Files.walk(rig.data)) {
      assertThat(files.mapToLong(path -> path.toFile().length()).sum()).isLessThan(72L << 20);
    }
  }

  @Test
  void rangesAndMatchesCanBeReadAfterTheEnd() {
    chat.run("seq 200000");
    assertThat(chat.call("job_output", "id", "j1", "from_line", 150000, "lines", 2))
        .startsWith("job j1: completed")
        .endsWith("150000\t150000\n150001\t150001\n[more from line 150002, of 200000]");
    assertThat(chat.call("job_output", "id", "j1", "grep", "^1234\\d5$", "lines", 1))
        .contains("123405\t123405\n[more from line 123415");
    assertThat(chat.call("job_output", "id", "j1", "lines", 1))
        .contains("\n200000\t200000\n[no more");
    assertThat(chat.call("job_output", "id", "j1", "grep", "("))
        .contains("not a regular expression");
    assertThat(rig.ask(new Request.SearchLog(chat.id(), "j1", "99999", 200000, true)).line())
        .isEqualTo(199999);
    assertThat(
            rig.ask(new Request.ReadLog(chat.id(), "j1", 7L, 1)).lines().getFirst().line().text())
        .isEqualTo("7");
  }

  @Test
  void untilKnowsWhatTheStartingResultShowedAndLongLinesDoNotStopIt() throws IOException {
    chat.start(HELD + "; printf 'x%.0s' {1..40000}; echo; echo ready here; sleep 100");
    letGo();
    Rig.eventually(() -> assertThat(chat.call("job_output", "id", "j1")).contains("ready"));
    assertThat(chat.call("job_output", "id", "j1", "until", ".*ready.*")).contains("already met");
    assertThat(chat.call("job_output", "id", "j1", "until", "ready", "wait_seconds", 0.05))
        .contains("not met yet");
    assertThat(chat.call("job_output", "id", "j1", "grep", "\\w+ here"))
        .contains("line 1 is too long", "2\tready here");
  }

  @Test
  void aPatternThatWouldTakeYearsIsGivenUp() {
    assertThat(chat.run("printf 'a%.0s' {1..60}; " + HELD, "until", "(.*){1,32}[bc]"))
        .startsWith("job j1: running")
        .contains("backtracks");
  }

  @Test
  void untilWaitsForAPortAndAStopFreesIt() throws IOException {
    int port = Rig.freePort();
    Files.writeString(
        file("Serve.java"),
        "void main() throws Exception { new ServerSocket(%d, 1, InetAddress.getLoopbackAddress()).accept(); }"
            .formatted(port));
    String server =
        "sh -c '" + Path.of(System.getProperty("java.home"), "bin", "java") + " Serve.java & wait'";
    assertThat(chat.run(server, "until", "port:" + port, "background", true))
        .startsWith("job j1: running")
        .contains("port " + port, "condition is met");
    chat.call("job_kill", "id", "j1");
    try (var again = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      assertThat(again.isBound()).isTrue();
    }
  }

  @Test
  void aWatcherGetsTheTailInColourAndTheProcesses() {
    chat.start("printf '\\033[32mPASS\\033[0m\\n'; sleep 100");
    assertThat(chat.events(Live.JobProgress.class)).isEmpty();
    rig.ask(new Request.WatchJobs(true));
    Rig.eventually(
        () ->
            assertThat(chat.events(Live.JobProgress.class))
                .anySatisfy(
                    progress -> {
                      assertThat(progress.tail())
                          .containsExactly(
                              new Line(List.of(new Line.Span("PASS", Line.Colour.GREEN, false))));
                      assertThat(progress.vitals().processes())
                          .extracting(Member::command)
                          .contains("sleep 100");
                      assertThat(progress.vitals().memory()).isPositive();
                    }));
  }

  @Test
  void aKeyReachesNoLogAndNoModel() throws IOException {
    Files.writeString(file(".env"), "KEY=" + Rig.KEY + "\nA=1\n");
    assertThat(chat.run("cat .env")).contains("KEY=****");
    assertThat(chat.call("read_file", "path", ".env")).contains("KEY=" + Secrets.HIDDEN);
    assertThat(chat.call("write_file", "path", ".env", "content", "KEY=" + Secrets.HIDDEN))
        .contains("must not be written");
    chat.call("edit_file", "path", ".env", "old_text", "A=1", "new_text", "A=2");
    assertThat(file(".env")).hasContent("KEY=" + Rig.KEY + "\nA=2\n");
    try (Stream<Path> files = Files.walk(rig.data)) {
      assertThat(files.filter(Files::isRegularFile))
          .hasSizeGreaterThan(1)
          .allSatisfy(stored -> assertThat(stored).content().doesNotContain(Rig.KEY));
    }
    assertThat(rig.updates.toString()).doesNotContain(Rig.KEY);
  }
}
