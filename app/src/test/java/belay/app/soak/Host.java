package belay.app.soak;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.app.instance.Seat;
import belay.app.remote.Dial;
import belay.app.remote.server.Relay;
import belay.app.remote.wire.Wire;
import belay.app.settings.Release;
import belay.app.support.Belay;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** A real {@code belay serve}, which can be ended, started again and weighed. */
final class Host implements AutoCloseable {
  /** What it holds after a full collection. */
  record Weight(long heap, long virtualThreads, int threads, int descriptors) {}

  private final Belay belay;
  private final Path seat;
  private Belay.Running running;

  Host(Path scratch) throws IOException {
    // Without the ratio, a full collection leaves gaps that count as heap.
    belay = new Belay(scratch, Belay.classes("-Xmx512m", "-XX:MarkSweepDeadRatio=0"));
    seat = Relay.seat(belay.home().resolve("data"), Release.version());
    start();
  }

  void start() throws IOException {
    running = belay.start("", "serve");
    await()
        .atMost(EngineSoak.PATIENCE)
        .ignoreExceptionsInstanceOf(IOException.class)
        .untilAsserted(() -> Seat.call(seat).close());
  }

  /** Belay writes to standard error only of its own faults. */
  void end(boolean orderly) throws IOException, InterruptedException {
    var _ = orderly ? handle().destroy() : handle().destroyForcibly();
    assertThat(running.process().waitFor(EngineSoak.PATIENCE)).as("Belay has ended").isTrue();
    assertThat(running.end().err()).isEmpty();
  }

  private ProcessHandle handle() {
    return running.process().toHandle();
  }

  Dial dial() {
    try {
      // A full collection on a busy machine is no broken line.
      return Dial.greeting(Wire.on(Seat.call(seat), Wire.BEAT.plus(Duration.ofSeconds(10))));
    } catch (IOException failure) {
      return new Dial.Failed(failure.toString(), Dial.Remedy.WAIT);
    }
  }

  Weight weigh() throws IOException {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    Process asking = new ProcessBuilder(jcmd, handle().pid() + "", "GC.class_histogram").start();
    String classes;
    try (var out = asking.inputReader()) {
      classes = out.readAllAsString();
    }
    return new Weight(
        figure("Total +\\d+ +(\\d+)", classes),
        figure("(\\d+) +\\d+ +java.lang.VirtualThread ", classes),
        entries("task").size(),
        entries("fd").size());
  }

  private static long figure(String pattern, String text) {
    return Long.parseLong(
        Pattern.compile(pattern).matcher(text).results().findFirst().orElseThrow().group(1));
  }

  /** With the name that the program was started by, and not that of its file. */
  static String commandLine(ProcessHandle process) {
    try {
      return new String(Files.readAllBytes(Path.of("/proc/" + process.pid(), "cmdline")), UTF_8);
    } catch (IOException _) {
      return ""; // It has ended.
    }
  }

  private List<String> entries(String folder) {
    return List.of(new File("/proc/" + handle().pid(), folder).list());
  }

  @Override
  public void close() {
    belay.close();
    running.process().onExit().join();
  }
}
