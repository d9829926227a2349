package belay.app.ui;

import belay.app.support.Answer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IdleBenchmark extends BenchmarkCase {
  private static final Duration MEASURED = Duration.ofSeconds(20);

  @Test
  void withAndWithoutQuietJobs() throws IOException, InterruptedException {
    invented.store(user.home, "it", user.project, 1000, 600);
    List<Map<String, ?>> calls =
        IntStream.range(0, 8)
            .<Map<String, ?>>mapToObj(i -> Map.of("command", "sleep 90" + i, "wait_seconds", 0))
            .toList();
    begin(Answer.calls("shell", calls), Answer.text("All started."));
    open("it");
    report("Idle", loadAfter(Duration.ofSeconds(30)));
    user.say("go");
    user.sees("All started.");
    // In a job's first minute its age is drawn every second.
    report("Idle, with 8 quiet jobs that are new", loadAfter(Duration.ofSeconds(35)));
    report("Idle, with 8 quiet jobs a minute old", loadAfter(Duration.ofSeconds(10)));
  }

  /** The rest lets the JVM finish compiling. */
  private static String loadAfter(Duration rest) throws InterruptedException {
    Thread.sleep(rest);
    Duration before = used();
    Thread.sleep(MEASURED);
    return "%.2f%% of a core"
        .formatted(100.0 * used().minus(before).toNanos() / MEASURED.toNanos());
  }

  private static Duration used() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
