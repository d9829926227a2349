package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.protocol.Budget;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobOrder;
import belay.core.protocol.JobState;
import belay.core.protocol.Live;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Rules 6 to 8 of the job contract: stopping, and who ends what. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class StopTest extends EngineCase {
  @Test
  void aStopEndsEveryShapeAndSparesTheOtherJob() throws Exception {
    var others = new Shapes(rig.project);
    chat.start(shapes.all());
    chat.start(others.all());
    shapes.awaitAll();
    others.awaitAll();
    assertThat(chat.call("job_kill", "id", "j1"))
        .containsPattern("^job j1: stopped \\(by the agent, \\d+ processes ended, 0 left");
    assertThat(shapes.alive()).isEmpty();
    others.awaitAll();
    rig.close();
    assertThat(others.alive()).isEmpty();
    assertThat(chat.await(JobEvent.JobEnded.class, 2).outcome().detail())
        .startsWith("when Belay quit");
  }

  @Test
  void aStopIsHeardWhileTheEngineWaitsForAClientToEnd() throws Exception {
    Files.writeString(file("deaf"), "trap '' TERM INT HUP; echo ready; read _ < pipe");
    chat.run("mkfifo pipe; cp /bin/sh ssh; ./ssh deaf", "until", "ready");
    Thread closing = Thread.startVirtualThread(rig::close);
    chat.await(JobEvent.JobStopping.class, 1);
    rig.ask(new JobOrder.Stop(chat.id(), "j1"));
    closing.join();
    assertThat(chat.await(JobEvent.JobEnded.class, 1).state()).isEqualTo(JobState.STOPPED);
  }

  @Test
  void aRespawnerThatIgnoresTheRequestAndNeverSleepsIsCaught() throws Exception {
    Files.writeString(
        file("again"), "trap '' TERM; echo >> beat; [ $1 -gt 0 ] && sh again $(($1 - 1)) &\n");
    chat.start("sh again 50000; " + HELD);
    Rig.eventually(() -> assertThat(file("beat").toFile().length()).isGreaterThan(20));
    rig.ask(new JobOrder.Stop(chat.id(), "j1"));
    rig.ask(new JobOrder.Stop(chat.id(), "j1"));
    assertThat(chat.await(JobEvent.JobEnded.class, 1).state()).isEqualTo(JobState.STOPPED);
    long beats = Files.size(file("beat"));
    Thread.sleep(200);
    assertThat(file("beat")).hasSize(beats);
  }

  @Test
  void aProcessGetsToCleanUpEvenIfItWasSuspended() {
    String announce = "(until ps -o stat= -p $$ | grep -q T; do sleep 0.01; done; echo ready) & ";
    chat.run(announce + "trap 'sleep 0.1; echo tidy; exit' TERM; kill -STOP $$", "until", "ready");
    assertThat(chat.call("job_kill", "id", "j1")).startsWith("job j1: stopped").contains("tidy");
  }

  @Test
  void aClientGetsLongerWhichTheUserCanCutShort() throws IOException {
    Files.createSymbolicLink(file("docker"), Path.of("/bin/sleep"));
    chat.start("trap '' TERM; ./docker 100");
    Rig.eventually(() -> assertThat(chat.call("jobs")).contains("2 processes"));
    rig.ask(new Request.WatchJobs(true));
    Rig.eventually(
        () -> assertThat(chat.events(Live.JobProgress.class).toString()).contains("./docker 100"));
    rig.ask(new JobOrder.Stop(chat.id(), "j1"));
    assertThat(chat.await(JobEvent.JobStopping.class, 1).grace()).hasSeconds(15);
    rig.ask(new JobOrder.Stop(chat.id(), "j1"));
    assertThat(chat.await(JobEvent.JobEnded.class, 1).outcome().detail())
        .contains("what docker started elsewhere may go on");
  }

  @Test
  void aSignalFromOutsideIsAFailure() {
    assertThat(chat.run("kill -9 $$")).startsWith("job j1: failed (killed by signal 9");
    assertThat(chat.run("exit 137")).startsWith("job j2: failed (exit 137");
  }

  @Test
  void backgroundFreesTheAgentAndLeavesTheJob() throws IOException {
    chat.begin("shell", "command", shapes.sleeper("slow"), "wait_seconds", 600);
    chat.await(JobEvent.JobAwaited.class, 1);
    rig.ask(new JobOrder.Background(chat.id(), "j1"));
    assertThat(chat.heard())
        .startsWith("job j1: running")
        .contains("The user moved it to the background");
    Rig.eventually(() -> assertThat(shapes.sleepers()).containsExactly("slow"));
  }

  @Test
  void theUsersStopIsToldToTheWaitingCall() throws IOException {
    chat.begin("shell", "command", shapes.sleeper("slow"));
    chat.await(JobEvent.JobAwaited.class, 1);
    rig.ask(new JobOrder.Stop(chat.id(), "j1"));
    assertThat(chat.heard()).startsWith("job j1: stopped (by the user").doesNotContain("notice");
    assertThat(shapes.sleepers()).isEmpty();
  }

  @Test
  void interruptingStopsOnlyWhatTheWaitingCallStarted() throws IOException {
    chat.start(shapes.sleeper("earlier"));
    Rig.eventually(() -> assertThat(shapes.sleepers()).containsExactly("earlier"));
    chat.begin("shell", "command", shapes.sleeper("earlier"));
    chat.await(JobEvent.JobAwaited.class, 2);
    rig.ask(new Request.Interrupt(chat.id()));
    chat.await(Stored.TurnEnded.class, 1);
    chat.send("Another");
    assertThat(chat.heard()).startsWith("job j1: running");
    chat.begin("shell", "command", shapes.sleeper("own"));
    chat.await(JobEvent.JobAwaited.class, 3);
    rig.ask(new Request.Interrupt(chat.id()));
    chat.send("Hello");
    assertThat(chat.heard()).startsWith("job j2: stopped (by the user").endsWith("Hello");
    assertThat(shapes.sleepers()).containsExactly("earlier");
  }

  @Test
  void sendingNowEndsTheWaitAndStopsNothing() throws IOException {
    chat.begin("shell", "command", shapes.sleeper("slow"));
    chat.await(JobEvent.JobAwaited.class, 1);
    chat.send("Quick question");
    rig.ask(new Request.SendNow(chat.id()));
    assertThat(chat.heard()).startsWith("job j1: running").endsWith("Quick question");
    Rig.eventually(() -> assertThat(shapes.sleepers()).containsExactly("slow"));
  }

  @Test
  void aLimitStopsTheJobAndTheUserCanChangeIt() throws IOException {
    assertThat(chat.run(shapes.sleeper("a"), "limit_seconds", 0.2))
        .startsWith("job j1: stopped (at its time limit");
    chat.start(shapes.sleeper("b"), "limit_seconds", 100);
    rig.ask(new JobOrder.SetLimit(chat.id(), "j2", Duration.ZERO));
    assertThat(chat.await(JobEvent.JobEnded.class, 2).outcome().detail())
        .startsWith("at its time limit");
  }

  @Test
  void aRestartByTheUserIsToldToTheModel() throws Exception {
    chat.start(shapes.sleeper("server"));
    chat.rest();
    rig.ask(new JobOrder.Restart(chat.id(), "j1"));
    assertThatThrownBy(() -> rig.ask(new JobOrder.Restart(chat.id(), "j1")))
        .hasMessageContaining("job j2 is still running");
    Rig.eventually(() -> assertThat(shapes.sleepers()).containsExactly("server"));
    chat.assertLeftAlone();
    chat.send("Hello");
    assertThat(chat.heard())
        .contains("job j1: stopped", "restarting", "job j2: running", "The user started this job");
  }

  @Test
  void aSpentBudgetEndsTheTurnAndItsJobs() throws IOException {
    chat.start(shapes.sleeper("a"));
    rig.ask(new Request.SetBudget(chat.id(), new Budget(1, null, null)));
    chat.run("true");
    chat.begin("jobs");
    assertThat(chat.await(Stored.TurnEnded.class, 1).end().kind())
        .isEqualTo(TurnEnd.Kind.BUDGET_SPENT);
    assertThat(shapes.sleepers()).isEmpty();

    Chat timed = rig.chat();
    timed.start(shapes.sleeper("b"));
    rig.ask(new Request.SetBudget(timed.id(), new Budget(null, Duration.ofMillis(1), null)));
    assertThat(timed.await(Stored.TurnEnded.class, 1).end().kind())
        .isEqualTo(TurnEnd.Kind.BUDGET_SPENT);
    assertThat(timed.await(JobEvent.JobEnded.class, 1).outcome().detail())
        .startsWith("when the budget was spent");
  }
}
