package belay.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.Json;
import belay.core.protocol.Words;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Feeds a parser with seeded mutations of good inputs, for a bounded time. Some have a piece
 * repeated until they are long, which finds deep recursion and more than linear time.
 */
final class Fuzzer {
  /** Throws whatever is a finding: a refusal in words is none. */
  interface Target {
    void take(String input) throws Exception;
  }

  private static final Duration BUDGET = Duration.ofSeconds(Integer.getInteger("seconds", 10));
  private static final Duration SLOW = Duration.ofMillis(300);
  private static final Duration HUNG = Duration.ofMinutes(2);
  private static final int LONG = 40_000;
  private static final List<String> ODDITIES =
      List.of(
          "\0",
          "\r",
          "\r\n",
          "\n",
          "\t",
          " ",
          "\\",
          "\"",
          "'",
          "\uFEFF",
          "\uD83D",
          "😀",
          "İ",
          "\u2028",
          "\u0085",
          "-1",
          "0",
          "2147483648",
          "1e999",
          "null",
          "[]",
          "{}",
          "[",
          "{",
          "(");

  private final Random random = new Random(Long.getLong("seed", 1));
  private final Map<String, String> findings = new TreeMap<>();
  private final List<String> samples;
  private final Target target;
  private volatile String current = "";

  private Fuzzer(List<String> samples, Target target) {
    this.samples = samples;
    this.target = target;
  }

  static void run(String name, List<String> samples, Target target) {
    var fuzzer = new Fuzzer(samples, target);
    int tries =
        CompletableFuture.supplyAsync(fuzzer::search, Thread.ofPlatform().daemon()::start)
            .completeOnTimeout(0, BUDGET.multipliedBy(10).plus(HUNG).toSeconds(), TimeUnit.SECONDS)
            .join();
    System.out.printf("%s: %d inputs%n", name, tries);
    fuzzer.findings.forEach((fault, input) -> System.out.println("  " + fault + "\n    " + input));
    assertThat(tries).as("a hang at %s", quoted(fuzzer.current)).isPositive();
    assertThat(fuzzer.findings.keySet()).isEmpty();
  }

  private int search() {
    int tries = 0;
    // The clock counts too, for a target that has other threads do its work.
    long latest = System.nanoTime() + BUDGET.multipliedBy(10).toNanos();
    for (long end = cpu() + BUDGET.toNanos(); cpu() < end && System.nanoTime() < latest; tries++) {
      String input = pick(samples);
      for (int left = tries < samples.size() ? 0 : 1 + random.nextInt(4); left > 0; left--) {
        input = mutate(input);
      }
      String whole = input;
      fault(input).ifPresent(it -> findings.computeIfAbsent(it, _ -> quoted(shrink(whole, it))));
      if (tries % 8 == 7) {
        stretch(input);
      }
    }
    return tries;
  }

  private String mutate(String input) {
    int from = random.nextInt(input.length() + 1);
    int to = Math.min(input.length(), from + random.nextInt(random.nextBoolean() ? 2 : 12));
    String other = pick(samples);
    int start = random.nextInt(other.length());
    String middle =
        switch (random.nextInt(5)) {
          case 0 -> "";
          case 1 -> pick(ODDITIES);
          case 2 -> Character.toString(random.nextInt(256));
          default -> other.substring(start, Math.min(other.length(), start + random.nextInt(20)));
        };
    return input.substring(0, from) + middle + input.substring(to);
  }

  /** Four times the input may take eight times as long. */
  private void stretch(String input) {
    int from = random.nextInt(input.length() + 1);
    int to = Math.min(input.length(), from + 1 + random.nextInt(random.nextBoolean() ? 3 : 24));
    String piece = from == to ? " " : input.substring(from, to);
    String head = input.substring(0, from);
    String tail = input.substring(to);
    String shape = quoted(head) + " + many " + quoted(piece) + " + " + quoted(tail);
    long before = cpu();
    fault(head + piece.repeat(LONG / piece.length()) + tail)
        .ifPresent(it -> findings.putIfAbsent(it, shape));
    long time = cpu() - before;
    if (time > SLOW.toNanos()) {
      var _ = fault(head + piece.repeat(LONG / 4 / piece.length()) + tail);
      if (time > 8 * (cpu() - before - time)) {
        findings.put("%d ms for many %s".formatted(time / 1_000_000, quoted(piece)), shape);
      }
    }
  }

  /** Its class and its place in Belay, so that each is reported once. */
  private Optional<String> fault(String input) {
    current = input;
    try {
      target.take(input);
      return Optional.empty();
    } catch (Exception | AssertionError | StackOverflowError | OutOfMemoryError fault) {
      var place = Stream.of(fault.getStackTrace()).filter(it -> it.toString().contains("belay."));
      return Optional.of(fault.getClass().getName() + " at " + place.findFirst().orElse(null));
    }
  }

  private String shrink(String input, String fault) {
    String least = input;
    for (int size = input.length() / 2; size > 0; size /= 2) {
      for (int at = least.length() - size; at >= 0; at -= size) {
        String less = least.substring(0, at) + least.substring(Math.min(least.length(), at + size));
        least = fault(less).equals(Optional.of(fault)) ? less : least;
      }
    }
    return least;
  }

  private String pick(List<String> among) {
    return among.get(random.nextInt(among.size()));
  }

  private static String quoted(String input) {
    return Words.headline(Json.MAPPER.writeValueAsString(input), 400);
  }

  private static long cpu() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
