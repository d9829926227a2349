package belay.app.ui;

import belay.app.support.Answer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IdleBenchmark extends BenchmarkCase {
  private static final Duration SETTLING = Duration.ofSeconds(20);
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
    report("Idle", load());
    user.say("go");
    user.sees("All started.");
    report("Idle, with 8 quiet jobs in sight", load());
  }

  private static String load() throws InterruptedException {
    Thread.sleep(SETTLING);
    Duration before = used();
    Thread.sleep(MEASURED);
    return "%.2f%% of a core"
        .formatted(100.0 * used().minus(before).toNanos() / MEASURED.toNanos());
  }

  private static Duration used() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
