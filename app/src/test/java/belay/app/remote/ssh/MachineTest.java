package belay.app.remote.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.app.remote.Dial;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class MachineTest {
  /** A shell stands in for an ssh that falls silent before the login, or before the greeting. */
  @ParameterizedTest
  @ValueSource(strings = {":", "echo belay-system Linux; echo belay-version 1"})
  void anInterruptCutsADialAndEndsItsSsh(String said, @TempDir Path folder) throws Exception {
    Path pid = folder.resolve("pid");
    String script = said + "; echo $$ > \"$0.part\"; mv \"$0.part\" \"$0\"; exec sleep 600";
    try (var machine =
        new Machine(
            List.of("sh", "-c", script, pid.toString()), new Host("box"), new Build("1", null))) {
      var dial = new FutureTask<>(machine::dial);
      Thread dialling = Thread.ofPlatform().start(dial);
      await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(pid));
      var ssh = ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())).orElseThrow();
      dialling.interrupt();
      assertThat(dial.get()).isEqualTo(new Dial.Failed("box does not answer.", Dial.Remedy.WAIT));
      ssh.onExit().join();
    }
  }
}
