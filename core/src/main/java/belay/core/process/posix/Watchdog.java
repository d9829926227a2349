package belay.core.process.posix;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.process.OwnJava;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Ends every command if Belay dies without doing so. It is an orphaned shell that waits on a pipe
 * from Belay, and starts a JVM to sweep only when that closes. Each line down the pipe replaces
 * that JVM's argument, and an empty one dismisses the shell.
 */
public final class Watchdog {
  /** Names travel in variables, so that a {@code pkill -f} aimed at Belay misses the watchdog. */
  private static final String SCRIPT =
      """
      exec 3<&0
      (trap '' HUP INT TERM
        while read -r line <&3; do ARGUMENT=$line; [ -n "$line" ] || exit; done
        [ -z "$ARGUMENT" ] || exec "$RUNTIME" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \\
          "$ACCESS" "$MAIN" "$ARGUMENT") &
      """;

  /** Enough for git and the like to remove their locks. */
  private static final Duration GRACE = Duration.ofMillis(200);

  private final Kernel kernel;
  private final Class<?> sweeper;
  private final Map<Integer, Integer> kept;
  private int lifeline;

  /**
   * @param sweeper a class whose {@code main} finds every command's processes and calls {@link
   *     #sweep}
   * @param kept descriptors to hold open until the sweep is over, by their number there, from 4 up
   */
  public Watchdog(Kernel kernel, Class<?> sweeper, Map<Integer, Integer> kept) throws IOException {
    this.kernel = kernel;
    this.sweeper = sweeper;
    this.kept = kept;
    this.lifeline = start();
  }

  /** Sets the sweeper's argument, which is one line. A watchdog that was killed is replaced. */
  public synchronized void tell(String argument) throws IOException {
    byte[] line = (argument + "\n").getBytes(UTF_8);
    if (lifeline >= 0 && Libc.write(lifeline, line) == -Libc.EPIPE) {
      int broken = lifeline;
      lifeline = start();
      Libc.close(broken);
      Libc.write(lifeline, line);
    }
  }

  private int start() throws IOException {
    Path runtime = Path.of(System.getProperty("java.home"), "bin", "java");
    if (!Files.isExecutable(runtime)) {
      throw new IOException("the watchdog needs " + runtime + ", which is missing");
    }
    var environment =
        Map.of(
            "RUNTIME",
            runtime.toString(),
            "CLASSPATH",
            OwnJava.classPath(),
            "ACCESS",
            OwnJava.nativeAccess(),
            "LC_ALL",
            "C.UTF-8",
            "MAIN",
            OwnJava.starting(sweeper));
    try (var spawn = new Spawn(kernel);
        var descriptors = new Descriptors()) {
      Pipe pipe = descriptors.add(Pipe.open(kernel));
      spawn.pass(pipe.read());
      spawn.open("/dev/null", Libc.O_WRONLY);
      spawn.pass(1);
      Libc.reap(spawn.start(List.of("/bin/sh", "-c", SCRIPT), Path.of("/"), environment, kept));
      return descriptors.release(pipe.write());
    }
  }

  public synchronized void dismiss() {
    Libc.write(lifeline, new byte[] {'\n'});
    Libc.close(lifeline);
    lifeline = -1;
  }

  /** What the watchdog's JVM does. */
  public static void sweep(Family family) throws InterruptedException {
    if (!family.askToEnd().isEmpty()) {
      Thread.sleep(GRACE);
    }
    family.killAll();
  }
}
