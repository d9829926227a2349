package belay.core.process.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class CommandTagTest {
  private static final String DAEMON_WITH_THREADS =
      """
      import os, sys, threading
      sys.stdin.readline()
      if os.fork() == 0:
          os.setsid()
          for _ in range(3):
              threading.Thread(target=threading.Event().wait).start()
          print(os.getpid(), flush=True)
          threading.Event().wait()
      sys.stdin.read()
      """;

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void youngOrOldItFindsADaemonAndCountsNoThread(int hoursOfYouth) throws Exception {
    long youngUntil = System.nanoTime() + Duration.ofHours(hoursOfYouth).toNanos();
    var tag = new CommandTag(Tags.reserve().first(), youngUntil);
    Process shell = new ProcessBuilder("python3", "-c", DAEMON_WITH_THREADS).start();
    try {
      tag.attach((int) shell.pid());
      shell.outputWriter().append("go\n").flush();
      int daemon = Integer.parseInt(shell.inputReader().readLine());
      shell.outputWriter().close();
      shell.waitFor();

      assertThat(tag.members()).containsExactly(daemon);
      assertThat(tag.anyMember()).hasValue(daemon);
    } finally {
      tag.killAll();
    }
    await().until(() -> tag.anyMember().isEmpty());
  }
}
