package belay.core.workspace.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import belay.core.model.Cancellation;
import belay.core.text.Regex;
import belay.core.workspace.walk.FilePattern;
import belay.core.workspace.walk.Walker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;

/**
 * Times grep and glob against ripgrep, on Linux. Arguments: a folder, then patterns; one that
 * begins with {@code glob:} is a glob. Nothing is bounded here, so both do the whole job.
 */
public final class SearchBenchmark {
  private static final int ROUNDS = Integer.getInteger("rounds", 5);
  private static final int ALL = Integer.MAX_VALUE;
  private static final int MILLIS_PER_TICK = 10;

  private record Run(long wall, long cpu, long found) {}

  private SearchBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    Path root = Path.of(arguments[0]).toRealPath();
    System.out.println("found: ours, rg | first run | wall ms: ours, rg | CPU ms: ours, rg");
    for (String pattern : List.of(arguments).subList(1, arguments.length)) {
      List<Run> ours = new ArrayList<>();
      List<Run> theirs = new ArrayList<>();
      for (int round = 0; round < ROUNDS; round++) {
        theirs.add(time(() -> ripgrep(root, pattern), () -> cpu(2)));
        ours.add(time(() -> belay(root, pattern), () -> cpu(0)));
      }
      System.out.printf(
          "%6d %6d | %5d | %s | %s | %s%n",
          ours.getFirst().found(),
          theirs.getFirst().found(),
          ours.getFirst().wall(),
          compare(ours, theirs, Run::wall),
          compare(ours, theirs, Run::cpu),
          pattern);
    }
  }

  private static long belay(Path root, String pattern) throws Exception {
    Optional<FilePattern> glob = glob(pattern).map(FilePattern::new);
    var finder =
        new Finder(
            new Walker(root),
            root,
            glob.orElse(FilePattern.ALL),
            _ -> true,
            Duration.ofHours(1),
            new Cancellation());
    Finder.Findings<?> findings =
        glob.isPresent()
            ? finder.files(ALL)
            : finder.lines(new LinePattern(Regex.of(pattern)), ALL, ALL);
    return findings.found().values().stream().mapToLong(List::size).sum();
  }

  private static long ripgrep(Path root, String pattern) throws Exception {
    var command = new ArrayList<>(List.of("rg", "--no-config", "--hidden", "--no-require-git"));
    command.addAll(
        glob(pattern)
            .map(glob -> List.of("--files", "-g", glob))
            .orElse(List.of("-n", "-e", pattern)));
    if (pattern.chars().allMatch(c -> c < 128)) {
      // Classes are ASCII in Java, and that is quicker for ripgrep too.
      command.add("--no-unicode");
    }
    command.addAll(List.of("-g", "!.git", "."));
    Process rg = new ProcessBuilder(command).directory(root.toFile()).start();
    try (var lines = rg.inputReader(ISO_8859_1)) {
      long count = lines.lines().count();
      rg.waitFor();
      return count;
    }
  }

  private static Optional<String> glob(String pattern) {
    return Optional.of(pattern).filter(p -> p.startsWith("glob:")).map(p -> p.substring(5));
  }

  private static Run time(Callable<Long> search, LongSupplier cpu) throws Exception {
    long cpuBefore = cpu.getAsLong();
    long before = System.nanoTime();
    long found = search.call();
    return new Run((System.nanoTime() - before) / 1_000_000, cpu.getAsLong() - cpuBefore, found);
  }

  /**
   * User and system time: at offset 0 this process's, with its compiler, and at 2 its children's.
   */
  private static long cpu(int offset) {
    try {
      String[] fields = Files.readString(Path.of("/proc/self/stat")).split(" ");
      return MILLIS_PER_TICK
          * (Long.parseLong(fields[13 + offset]) + Long.parseLong(fields[14 + offset]));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static String compare(List<Run> ours, List<Run> theirs, ToLongFunction<Run> measure) {
    long our = median(ours, measure);
    long their = median(theirs, measure);
    return "%5d %5d %.2fx".formatted(our, their, (double) our / their);
  }

  private static long median(List<Run> runs, ToLongFunction<Run> measure) {
    return runs.stream().mapToLong(measure).sorted().toArray()[runs.size() / 2];
  }
}
