package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.app.support.Answer;
import belay.app.support.Belay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Two {@code belay run}s of one user, in one project. */
@DisabledOnOs(OS.WINDOWS)
class TwoProcessesTest extends RunFixture {
  private static final String BUILD = "./mvnw package";

  @Test
  void theSecondStartsNoCopyUnlessToldToOrTheFirstIsGone() throws Exception {
    Path runs = belay.project().resolve("runs");
    Path tool = belay.project().resolve("mvnw");
    Files.writeString(
        tool, "#!/bin/sh\necho $1 >> runs\n[ -e held ] || { : > held; exec sleep 600; }\n");
    assertThat(tool.toFile().setExecutable(true)).isTrue();
    server.then(Answer.shell(BUILD, 600));
    Belay.Running first = belay.start("", onServer("--mode", "full", "Build the shop"));
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> Files.exists(belay.project().resolve("held")));

    List<String> told =
        secondRuns(
            Answer.shell(BUILD + " 2>&1 | tail -5", 60),
            Answer.call("shell", Map.of("command", "./mvnw test", "if_running", "restart")),
            Answer.shell("echo unrelated", 60),
            Answer.call("shell", Map.of("command", BUILD, "if_running", "parallel")));
    String whose =
        "job j1 of the conversation “Build the shop”, in another Belay (process %d)"
            .formatted(first.process().pid());
    assertThat(told.get(0)).contains("Nothing was started: this command", whose, "\"parallel\"");
    assertThat(told.get(1)).contains("Nothing was started: Maven", whose, BUILD);
    assertThat(told.subList(2, 4)).allMatch(result -> result.contains(": completed"));
    assertThat(runs).hasContent("package\npackage");

    first.process().destroyForcibly().waitFor();
    assertThat(secondRuns(Answer.shell(BUILD, 60)).getFirst()).startsWith("job j1: completed");
    assertThat(belay.home().resolve("data/running").toFile().list()).containsExactly("turn");
  }

  /** Returns the result of each call. */
  private List<String> secondRuns(Answer... calls) throws Exception {
    int before = server.requests().size();
    server.then(calls);
    server.then(Answer.text("Done."));
    assertThat(run("--mode", "full", "Build it too").status()).isZero();
    return server.requests().stream().skip(before + 1L).map(request -> request.last()).toList();
  }
}
