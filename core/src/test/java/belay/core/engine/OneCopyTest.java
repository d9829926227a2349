package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.JobEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Rules 1 and 2 of the job contract: no second copy, and room. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class OneCopyTest extends EngineCase {
  @Test
  void anExpiredWaitLeavesTheCommandRunning() throws IOException {
    assertThat(chat.run("echo begun; " + HELD + "; echo over", "until", "begun"))
        .startsWith("job j1: running")
        .endsWith("begun\n");
    assertThat(chat.call("job_output", "id", "j1", "wait_seconds", 0.1))
        .startsWith("job j1: running")
        .endsWith("(no new output)")
        .doesNotContainIgnoringCase("timeout");
    letGo();
    assertThat(chat.call("job_output", "id", "j1", "wait_seconds", 30))
        .startsWith("job j1: completed (exit 0")
        .endsWith("\nover\n")
        .doesNotContain("begun");
  }

  @Test
  void askingAgainJoinsTheRunningJob() throws IOException {
    String command = shapes.sleeper("slow");
    chat.start(command);
    for (String retry :
        List.of(
            command,
            command + " 2>&1 | tail -20",
            "cd " + rig.project + " && " + command + " > out.log")) {
      assertThat(chat.start(retry)).startsWith("job j1: running").contains("not a new run");
    }
    Rig.eventually(() -> assertThat(shapes.sleepers()).containsExactly("slow"));
    assertThat(chat.events(JobEvent.JobStarted.class)).hasSize(1);
  }

  @Test
  void theSameCommandRunsAgainOnceItHasEndedOrInAnotherFolder() throws IOException {
    assertThat(chat.run("echo hi")).startsWith("job j1: completed");
    assertThat(chat.run("echo hi")).startsWith("job j2: completed");
    Files.createDirectory(file("sub"));
    chat.start(HELD);
    assertThat(chat.start(HELD, "cwd", "sub")).startsWith("job j4: running");
  }

  @Test
  void restartAndParallelAreOnPurpose() throws IOException {
    String command = shapes.sleeper("slow");
    chat.start(command);
    assertThat(chat.start(command, "if_running", "parallel")).startsWith("job j2: running");
    Rig.eventually(() -> assertThat(shapes.sleepers()).hasSize(2));
    assertThat(chat.start(command, "if_running", "restart"))
        .startsWith("job j3: running")
        .contains("job j1: stopped (by the agent", "job j2: stopped");
    Rig.eventually(() -> assertThat(shapes.sleepers()).hasSize(1));
  }

  @Test
  void anotherCommandOfTheSameBuildToolIsHeldBack() throws IOException {
    Files.writeString(file("mvnw"), "echo $1 >> ran; " + HELD);
    assertThat(file("mvnw").toFile().setExecutable(true)).isTrue();
    chat.start("./mvnw verify");
    assertThat(chat.run("./mvnw -q test"))
        .startsWith("job j1: running")
        .contains("Nothing was started: Maven", "./mvnw verify");
    Rig.eventually(() -> assertThat(file("ran")).hasContent("verify"));
  }

  @Test
  void aJobThatBeganBeforeAnEditIsStale() throws IOException {
    chat.start(HELD);
    chat.call("write_file", "path", "src/a.txt", "content", "new");
    assertThat(chat.run(HELD, "wait_seconds", 600))
        .startsWith("job j1: running")
        .contains("stale", "src/a.txt");
    chat.rest();
    letGo();
    assertThat(chat.heard())
        .contains("job j1: completed", "Files edited since it began: src/a.txt");
  }

  @Test
  void anotherConversationJoinsUnderItsOwnIdAndGetsItsOwnNotice() throws IOException {
    String command = "echo early; " + HELD + "; echo late";
    chat.run(command, "until", "early");
    chat.rest();
    Chat second = rig.chat();
    second.run("true");
    assertThat(second.start(command)).startsWith("job j2: running").contains("\"Chat 1\"", "early");
    second.rest();
    letGo();
    assertThat(chat.heard()).contains("job j1: completed", "late\n</output>");
    assertThat(second.heard()).contains("job j2: completed", "late\n</output>");
  }

  @Test
  void stoppingAnotherConversationsJobAsksEvenWithFullAccess() throws IOException {
    chat.start(shapes.sleeper("slow"));
    Chat second = rig.chat();
    second.start(shapes.sleeper("slow"));
    second.begin("job_kill", "id", "j1");
    assertThat(second.answer(1, false, "").text()).contains("Chat 1");
    assertThat(second.heard()).contains("Not allowed");
    Rig.eventually(() -> assertThat(shapes.sleepers()).containsExactly("slow"));
    second.begin("job_kill", "id", "j1");
    second.answer(2, true, "");
    assertThat(second.heard()).startsWith("job j1: stopped");
    assertThat(shapes.sleepers()).isEmpty();
  }

  @Test
  void withoutRoomNothingStartsAndNothingIsKilled() throws IOException {
    replaceEngine(2, Map.of());
    chat.start(shapes.sleeper("a"));
    chat.start(shapes.sleeper("b"));
    assertThat(chat.run("touch made")).contains("no room", "job j1: running", "job j2: running");
    assertThat(file("made")).doesNotExist();
    Rig.eventually(() -> assertThat(shapes.sleepers()).containsExactlyInAnyOrder("a", "b"));
    chat.call("job_kill", "id", "j1");
    assertThat(chat.run("touch made")).startsWith("job j3: completed");
  }
}
