package belay.app.cli;

import static belay.app.support.Answer.call;
import static belay.app.support.Answer.shell;
import static belay.app.support.Answer.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.app.support.Answer;
import belay.app.support.Belay;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class RunJobsTest extends RunFixture {
  private static final String ENDLESS = "echo $$ > pid; exec sleep 600";

  @Test
  void lingersForASlowCommandAndRunsItOnce() throws Exception {
    String build = "echo run >> runs; until [ -e go ]; do sleep 0.05; done; echo built";
    server.then(shell(build, 0), shell(build, 0), text("It goes on."), text("Done."));
    Belay.Running running = belay.start("", onServer("--yes", "Build"));
    patiently().until(() -> Files.readString(running.out()).contains("It goes on."));
    Files.createFile(belay.project().resolve("go"));

    var result = running.end();
    assertThat(result.status()).isZero();
    assertThat(result.out().lines()).containsExactly("It goes on.", "Done.");
    assertThat(lastTold()).contains("job j1: completed", "built\n</output>");
    assertThat(belay.project().resolve("runs")).hasContent("run");
  }

  @Test
  void stopsAndReportsWhatStillRunsAtExit() throws Exception {
    server.then(shell(ENDLESS, 0)).otherwise(_ -> onceItRuns(text("It runs.")));
    var result = run("--yes", "--linger", "1s", "Serve");
    assertThat(result.status()).isZero();
    assertStopped(result);
  }

  @EnabledOnOs(OS.LINUX)
  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143"})
  void stopsAndReportsJobsOnASignal(String signal, int status) throws Exception {
    // A build that runs in the background ignores SIGINT, and its children inherit that.
    var launcher = new ArrayList<>(List.of("env", "--default-signal=INT"));
    launcher.addAll(Belay.classes());
    belay = new Belay(scratch, launcher);
    server.then(shell(ENDLESS, 600));
    Belay.Running running = belay.start("", onServer("--yes", "Serve"));
    awaitPid();
    new ProcessBuilder("kill", "-" + signal, "" + running.process().pid()).start().waitFor();
    var result = running.end();
    assertThat(result.status()).isEqualTo(status);
    assertStopped(result);
  }

  @Test
  void endsWhenTheStepsAreSpent() throws Exception {
    server.then(shell(ENDLESS, 0)).otherwise(_ -> onceItRuns(call("jobs", Map.of())));
    var result = run("--yes", "--max-steps", "3", "Loop");
    assertThat(result.status()).isEqualTo(3);
    assertThat(server.requests()).hasSize(3);
    assertStopped(result);
  }

  @Test
  void endsAtTheDeadlineWhileTheModelIsSilent() throws Exception {
    server.then(Answer.stall("Hm"));
    var result = run("--deadline", "1s", "Think");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).isEmpty();
  }

  private Answer onceItRuns(Answer answer) {
    awaitPid();
    return answer;
  }

  private void awaitPid() {
    patiently().until(() -> Files.size(belay.project().resolve("pid")) > 0);
  }

  private void assertStopped(Belay.Result result) throws IOException {
    assertThat(result.err()).contains("job j1: stopped", "0 left").doesNotContain("Exception");
    long pid = Long.parseLong(Files.readString(belay.project().resolve("pid")).strip());
    assertThat(ProcessHandle.of(pid)).isEmpty();
  }

  private static ConditionFactory patiently() {
    return await().atMost(Duration.ofMinutes(1)).ignoreExceptions();
  }
}
