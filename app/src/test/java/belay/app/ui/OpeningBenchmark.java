package belay.app.ui;

import belay.app.support.Invented;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpeningBenchmark extends BenchmarkCase {
  private record Size(String name, int messages, int resultLength, int trials) {
    String id(int trial) {
      return messages + "-" + resultLength + "-" + trial;
    }
  }

  private static final Size WARMING = new Size("", 200, 600, 5);
  private static final List<Size> SIZES =
      List.of(
          new Size("100 messages", 100, 600, 7),
          new Size("10,000 messages", 10_000, 600, 7),
          new Size("10,000 calls of 5 kB", 27_000, 5000, 3),
          new Size("100,000 messages", 100_000, 600, 3));

  /** Each trial opens a conversation of its own, which neither engine nor window has seen. */
  @Test
  void toTheFirstScreen() throws IOException {
    for (Size size : Stream.concat(Stream.of(WARMING), SIZES.stream()).toList()) {
      for (int i = 0; i < size.trials(); i++) {
        new Invented(i)
            .store(user.home, size.id(i), user.project, size.messages(), size.resultLength());
      }
    }
    begin();
    IntStream.range(0, WARMING.trials()).forEach(i -> open(WARMING.id(i)));
    SIZES.forEach(this::measure);
  }

  private void measure(Size size) {
    List<Double> first = new ArrayList<>();
    List<Double> whole = new ArrayList<>();
    long before = heap();
    for (int i = 0; i < size.trials(); i++) {
      user.robot.interact(() -> user.desk().startNew());
      long start = System.nanoTime();
      first.add(open(size.id(i)));
      user.until(() -> !user.desk().current().isPartial());
      whole.add((System.nanoTime() - start) / 1e6);
    }
    report(
        "Open " + size.name(),
        "%.0f ms to the first screen, %.0f ms until all is read, %d MiB kept"
            .formatted(
                percentile(first, 0.5),
                percentile(whole, 0.5),
                ((heap() - before) >> 20) / size.trials()));
  }

  private static long heap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
