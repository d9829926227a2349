package belay.core.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import belay.core.job.Commands;
import belay.core.job.Handle;
import belay.core.job.JobRegistry;
import belay.core.job.JobTable;
import belay.core.job.QuietOwner;
import belay.core.job.Reports;
import belay.core.job.Task;
import belay.core.model.Picture;
import belay.core.output.LogRetention;
import belay.core.output.OutputLog;
import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.protocol.JobSpec;
import belay.core.protocol.JobSpec.Kind;
import belay.core.protocol.Outcome.Stopper;
import belay.core.secret.Secrets;
import belay.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work that is no process, in a real job table. */
class TaskTest extends QuietOwner {
  private final Reports reports = Reports.forWindow(null);
  private final CompletableFuture<Task.Result> end = new CompletableFuture<>();
  @TempDir private Path folder;
  private JobRegistry registry;
  private Call call;

  @BeforeEach
  void open() {
    var commands =
        new Commands(
            () -> {
              throw new IOException("no commands here");
            },
            new Secrets());
    registry =
        new JobRegistry(
            folder,
            folder.resolve("running"),
            commands,
            OutputLog.Cap.DEFAULT,
            new LogRetention(folder, 1 << 20));
    call =
        new Call(
            "c1", new Workspace(folder), table(), null, null, null, reports, new Interruption());
  }

  private JobTable table() {
    return new JobTable(registry, this, folder, folder, () -> 1);
  }

  @AfterEach
  void close() {
    end.complete(new Task.Result("", false));
    call.jobs().stopAll(Stopper.QUIT).join();
    registry.close();
  }

  private Handle start(Kind kind) throws ToolFailure {
    Handle job =
        call.start(
            kind,
            "count sheep",
            context -> {
              context.progress("counting in " + context.id());
              context.cancellation().onCancel(() -> end.complete(new Task.Result("", true)));
              return end.join();
            });
    await().forever().until(() -> job.log().size() > 0);
    return job;
  }

  @Test
  void aQuickOneGivesItsPlainResult() throws ToolFailure {
    var picture = new Picture("image/png", "AAAA");
    end.complete(new Task.Result("12 sheep", false, picture));
    assertThat(call.await(start(Kind.MCP_CALL), null))
        .isEqualTo(new Result("12 sheep", false, "1 line", null, picture));
    assertThat(call.jobs().news()).isEmpty();
  }

  @Test
  void aLongResultIsCutAndNamesItsJob() throws ToolFailure {
    end.complete(new Task.Result("sheep\n".repeat(10_000), true));
    assertThat(call.await(start(Kind.MCP_CALL), null).text())
        .startsWith("job j1: failed (with an error")
        .contains("left out")
        .hasSizeLessThan(16_000);
  }

  @Test
  void aSlowOneGoesOnAndItsNoticeHasTheWholeResult() throws ToolFailure {
    Handle job = start(Kind.SUBAGENT);
    assertThat(call.await(job, 0.0).text())
        .containsPattern("^job j1: running \\(for \\d+s\\)")
        .contains("you will be told", "counting in j1");
    assertThatThrownBy(() -> start(Kind.SUBAGENT)).hasMessageContaining("no room");
    assertThatThrownBy(() -> call.jobs().admissions().restart(job))
        .hasMessageContaining("no command");
    String result = "First\n" + "sheep\n".repeat(1000) + "Last";
    end.complete(new Task.Result(result, false));
    await().forever().until(call.jobs()::hasNewsToWakeFor);
    assertThat(reports.notice(call.jobs().news()).text())
        .contains("job j1: completed (with a result", "Subagent: count sheep", result)
        .doesNotContain("counting");
  }

  @Test
  void itsLimitCancelsIt() throws ToolFailure {
    Handle job = start(Kind.MCP_CALL);
    job.limitTo(Duration.ZERO);
    assertThat(call.await(job, null).text())
        .startsWith("job j1: stopped (at its time limit, outcome unknown");
  }

  @Test
  void aSecondStopLeavesOneBehindThatDoesNotListen() throws ToolFailure {
    Handle job = call.start(Kind.SUBAGENT, "deaf", _ -> end.join());
    var stopped = job.stop(Stopper.USER);
    var _ = job.insist(Stopper.USER);
    stopped.join();
    assertThat(call.report(job, "", "").text()).startsWith("job j1: stopped (by the user, after");
  }

  @Test
  void aCrashEndsIt() throws ToolFailure {
    start(Kind.MCP_CALL);
    JobTable next = table();
    next.restore(List.copyOf(events), Instant.now());
    assertThat(reports.notice(next.news()).text())
        .contains("job j1: stopped (when Belay crashed or was killed, outcome unknown");
  }

  @Override
  public ProcessTree launch(Launcher launcher, Command command, JobSpec spec) {
    throw new AssertionError("A task has no process");
  }
}
