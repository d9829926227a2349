package belay.app.ui;

import static belay.app.support.Invented.several;

import belay.app.support.Answer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.Test;

/** A thousand deltas a second, while eight jobs print as fast as they can. */
class StreamingBenchmark extends BenchmarkCase {
  private static final int DELTAS = 8000;
  private static final int LONG = 200_000;
  private static final int KEYS = 40;

  @Test
  void pulses() throws IOException {
    flood(100);
    pulses(mixed(0));
    pulses(mixed(0));
    report("Pulse, after 100 messages", pulses(mixed(0)));
    report("Pulse, 200 kB into a reply", pulses(mixed(LONG)));
    report("Pulse, 200 kB into one paragraph", pulses(reply("", " ", invented::sentence, LONG)));
    report(
        "Pulse, 200 kB into one block of code",
        pulses(reply("```java\n", "\n", () -> invented.codeLine("java"), LONG)));
    report(
        "Pulse, 200 kB into one table",
        pulses(reply("| a | b | c |\n|-|-:|-|\n", "\n", invented::tableRow, LONG)));
  }

  @Test
  void pulsesAndKeysInALongConversation() throws IOException {
    flood(10_000);
    pulses(mixed(0));
    pulses(mixed(0));
    report("Pulse, after 10,000 messages", pulses(mixed(0)));
    ask(mixed(0));
    List<Double> times =
        IntStream.range(0, KEYS)
            .mapToObj(i -> keyToPixel(i % 2 == 0 ? KeyCode.M : KeyCode.BACK_SPACE))
            .toList();
    report(
        "Key to pixel, under that load",
        "median %.0f ms, p95 %.0f ms".formatted(percentile(times, 0.5), percentile(times, 0.95)));
  }

  private void flood(int messages) throws IOException {
    invented.store(user.home, "it", user.project, messages, 600);
    List<Map<String, ?>> calls =
        IntStream.range(0, Integer.getInteger("jobs", 8))
            .<Map<String, ?>>mapToObj(
                i -> Map.of("command", "seq " + i + " inf", "wait_seconds", 0))
            .toList();
    begin(Answer.calls("shell", calls), Answer.text("All started."));
    open("it");
    user.say("go");
    user.sees("All started.");
  }

  private Paced mixed(int head) {
    return reply("", "\n\n", invented::block, head);
  }

  private static Paced reply(String start, String between, Supplier<String> part, int head) {
    StringBuilder text = new StringBuilder(start);
    while (text.length() < head + 8 * DELTAS) {
      text.append(several(10, between, part)).append(between);
    }
    return new Paced(Answer.text(text.toString()).pieces());
  }

  private void ask(Paced reply) {
    user.until(() -> !user.desk().current().conversation().isWorking());
    server.then(new Answer(200, reply, new CountDownLatch(0)));
    user.say("more");
    reply.underWay.join();
  }

  /** All of the window thread's own processor time, from the end of one layout to the next. */
  private String pulses(Paced reply) {
    ask(reply);
    List<Long> clock = new CopyOnWriteArrayList<>();
    Runnable note = () -> clock.add(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
    Scene scene = user.read(() -> user.stage.getScene());
    Platform.runLater(() -> scene.addPostLayoutPulseListener(note));
    reply.sent.join();
    user.robot.interact(() -> scene.removePostLayoutPulseListener(note));
    List<Double> times =
        IntStream.range(1, clock.size())
            .mapToObj(i -> (clock.get(i) - clock.get(i - 1)) / 1e6)
            .toList();
    return "median %.1f ms, p99 %.1f ms, of %d"
        .formatted(percentile(times, 0.5), percentile(times, 0.99), times.size());
  }

  /** Until the start of the composer looks different on the screen. */
  private double keyToPixel(KeyCode key) {
    Robot robot = user.read(Robot::new);
    Point2D corner = user.read(() -> user.all(".message").getFirst().localToScreen(8, 8));
    Supplier<int[]> capture =
        () -> {
          int[] pixels = new int[24 * 24];
          robot
              .getScreenCapture(null, corner.getX(), corner.getY(), 24, 24)
              .getPixelReader()
              .getPixels(0, 0, 24, 24, PixelFormat.getIntArgbInstance(), pixels, 0, 24);
          return pixels;
        };
    LockSupport.parkNanos(53_000_000); // Out of step with the frames.
    int[] before = CompletableFuture.supplyAsync(capture, Platform::runLater).join();
    long start = System.nanoTime();
    Platform.runLater(() -> robot.keyType(key));
    while (Arrays.equals(
        before, CompletableFuture.supplyAsync(capture, Platform::runLater).join())) {
      LockSupport.parkNanos(1_000_000);
    }
    return (System.nanoTime() - start) / 1e6;
  }

  /** Pieces of which the last come a millisecond apart, and those before them at once. */
  private static final class Paced extends AbstractList<String> {
    /** Time for the window to catch up with what came at once. */
    private static final int LEAD = 1500;

    final CompletableFuture<Void> underWay = new CompletableFuture<>();
    final CompletableFuture<Void> sent = new CompletableFuture<>();
    private final List<String> pieces;
    private long due;

    Paced(List<String> pieces) {
      this.pieces = pieces;
    }

    @Override
    public String get(int index) {
      int left = size() - 1 - index;
      due = left >= DELTAS + LEAD || index == 0 ? System.nanoTime() : due + 1_000_000;
      LockSupport.parkNanos(due - System.nanoTime());
      if (left <= DELTAS) {
        underWay.complete(null);
      }
      if (left == 0) {
        sent.complete(null);
      }
      return pieces.get(index);
    }

    @Override
    public int size() {
      return pieces.size();
    }
  }
}
