package belay.core.process.posix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import belay.core.engine.Shapes;
import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.host.Host;
import belay.core.protocol.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
class LauncherTest {
  @TempDir Path folder;

  /** Another Belay, which runs its arguments in turn and prints how each ended. */
  static final class Other {
    private Other() {}

    public static void main(String[] commands) throws Exception {
      try (Launcher launcher = launcher()) {
        for (String text : commands) {
          System.out.println(
              launcher.start(command(text, Path.of("").toAbsolutePath())).awaitShell(_ -> {}));
        }
      }
    }
  }

  private static Launcher launcher() throws Exception {
    return Host.current(Map.of()).launcher().call();
  }

  private static Command command(String text, Path folder) {
    return new Command(text, folder, Map.of("PATH", "/usr/bin:/bin"), false, folder.resolve("job"));
  }

  private Process other(String perl, String... commands) throws IOException {
    var prefix =
        Stream.of(
            "perl",
            "-e",
            perl + "; exec @ARGV",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            Other.class.getName());
    return new ProcessBuilder(Stream.concat(prefix, Stream.of(commands)).toList())
        .directory(folder.toFile())
        .start();
  }

  @Test
  void nothingStartsAfterClosing() throws Exception {
    Launcher launcher = launcher();
    launcher.close();
    assertThatThrownBy(() -> launcher.start(command("true", folder)))
        .hasMessageContaining("quitting");
  }

  @Test
  void aCommandSeesNothingOfItsGate() throws Exception {
    String text = "[ -z \"${BASH_ENV+set}\" ] && ! true <&3 && ! true <&4 && exit 7";
    try (Launcher launcher = launcher();
        var tree = launcher.start(command(text, folder))) {
      assertThat(tree.awaitShell(_ -> {})).isEqualTo(new Outcome.Exited(7));
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aCommandRunsThoughTheDiskHasNoRoomForItsScript() throws Exception {
    Files.createSymbolicLink(folder.resolve("job.sh"), Path.of("/dev/full"));
    try (Launcher launcher = launcher();
        var tree = launcher.start(command("-no-option\n[ $# = 0 ] && exit 7", folder))) {
      assertThat(tree.awaitShell(_ -> {})).isEqualTo(new Outcome.Exited(7));
    }
  }

  @Test
  void theUsersOwnStartUpFileRuns() throws Exception {
    Path file = Files.writeString(folder.resolve("start-up"), "status=7");
    var command =
        new Command(
            "exit $status",
            folder,
            Map.of("BASH_ENV", file.toString()),
            false,
            folder.resolve("job"));
    try (Launcher launcher = launcher();
        var tree = launcher.start(command)) {
      assertThat(tree.awaitShell(_ -> {})).isEqualTo(new Outcome.Exited(7));
    }
  }

  @Test
  void aProfileThatIsCutShortRemovesItsLockAndTakesNoOther() throws Exception {
    Files.writeString(
        folder.resolve(".bash_profile"),
"""
for lock in first second; do
  bash -c 'trap "rm $0" EXIT; : > $0; while :; do sleep 0.01; done' ~/$lock
done
""");
    var variables = Map.of("HOME", folder.toString(), "PATH", "/usr/bin:/bin");
    try (Launcher _ = Host.current(variables).launcher().call()) {
      await().atMost(Duration.ofSeconds(30)).until(() -> Files.exists(folder.resolve("first")));
    }
    assertThat(folder.resolve("first")).doesNotExist();
    assertThat(folder.resolve("second")).doesNotExist();
  }

  @Test
  void anExitStatusIsKeptThoughBelaysParentIgnoredChildren() throws Exception {
    assertThat(other("$SIG{CHLD} = 'IGNORE'", "exit 3").inputReader().lines())
        .contains(new Outcome.Exited(3).toString());
  }

  /** The watchdog is known as the other holder of a pipe of that Belay's, at its descriptor 3. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void aKilledWatchdogIsReplacedForTheNextCommand() throws Exception {
    var shapes = new Shapes(folder);
    String killWatchdog =
        """
        for p in /proc/[0-9]*; do for own in /proc/$PPID/fd/*; do
          if [ -p $own ] && [ $p/fd/3 -ef $own ] && grep -qs MAIN= $p/environ; then
            kill -9 ${p#/proc/}; while [ -e $p/fd/3 ]; do sleep 0.01; done; touch killed
          fi
        done; done
        """;
    Process belay = other("1", killWatchdog, shapes.sleeper("next"));
    try {
      await().atMost(Duration.ofSeconds(30)).until(() -> !shapes.sleepers().isEmpty());
    } finally {
      belay.destroyForcibly().waitFor();
    }
    assertThat(folder.resolve("killed")).exists();
    await().atMost(Duration.ofSeconds(30)).until(() -> shapes.sleepers().isEmpty());
    try (Stream<Path> files = Files.list(folder)) {
      files.forEach(file -> file.toFile().delete());
    }
  }
}
