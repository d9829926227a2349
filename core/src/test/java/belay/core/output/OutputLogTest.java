package belay.core.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import belay.core.text.Regex;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputLogTest {
  private static final OutputLog.Cap SMALL = new OutputLog.Cap(100, 2, 3, 0);

  @TempDir Path folder;

  private static void print(OutputLog log, String text) {
    log.write(UTF_8.encode(text));
  }

  private OutputLog numbers(OutputLog.Cap cap, int count) {
    OutputLog log = OutputLog.create(folder.resolve("j1"), cap);
    IntStream.rangeClosed(1, count).forEach(number -> print(log, number + "\n"));
    log.close();
    return log;
  }

  private static Map<Long, String> lines(OutputLog log, long from) {
    Map<Long, String> lines = new TreeMap<>();
    LogLines.scan(log, from, (number, raw) -> lines.put(number, raw) == null);
    return lines;
  }

  @Test
  void pastTheCapTheMiddleGoesAndLinesKeepTheirNumbers() {
    OutputLog written = numbers(SMALL, 5000);
    assertThat(folder.toFile().list()).hasSize(3);
    for (OutputLog log : List.of(written, OutputLog.open(folder.resolve("j1")))) {
      assertThat(log.lines()).isEqualTo(5000);
      Map<Long, String> kept = lines(log, 1);
      assertThat(kept.remove(70L)).isEqualTo("70…");
      assertThat(kept.remove(4942L)).isEqualTo("…42");
      assertThat(kept)
          .containsKeys(1L, 5000L)
          .doesNotContainKey(2500L)
          .allSatisfy((number, text) -> assertThat(text).isEqualTo(number.toString()));
      assertThat(Excerpt.lines(log, 2500, 1, Optional.empty(), 2000))
          .startsWith("[lines 2500 to 49")
          .contains("are no longer kept");
      assertThat(Excerpt.since(log, 0, 2000, true).text())
          .startsWith("1\n2\n")
          .contains("left out")
          .endsWith("4999\n5000\n");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 40, 250, 10_000})
  void whatIsKeptDoesNotDependOnHowTheOutputArrives(int bytesAtOnce) {
    OutputLog log = OutputLog.create(folder.resolve("j1"), SMALL);
    byte[] output = "123456789\n".repeat(1000).getBytes(UTF_8);
    for (int start = 0; start < output.length; start += bytesAtOnce) {
      log.write(ByteBuffer.wrap(output, start, bytesAtOnce));
    }
    log.close();
    assertThat(lines(log, 1)).hasSize(50).containsKeys(20L, 971L).doesNotContainKeys(21L, 970L);
  }

  @Test
  void aDiskThatIsNearlyFullGetsAsLittleAsPossible() {
    OutputLog log = numbers(new OutputLog.Cap(100, 20, 30, Long.MAX_VALUE), 5000);
    assertThat(folder.toFile().list()).hasSize(3);
    assertThat(lines(log, 1)).containsKeys(1L, 5000L);
  }

  @Test
  void aDiskThatTakesNothingStillLeavesTheEnding() {
    OutputLog log = OutputLog.create(folder.resolve("missing/j1"), SMALL);
    IntStream.rangeClosed(1, 5000).forEach(number -> print(log, number + "\n"));
    assertThat(Excerpt.since(log, 0, 2000, true).text()).startsWith("1\n").endsWith("5000\n");
    assertThat(lines(log, 1)).hasSizeLessThan(200);
  }

  @Test
  void aCharacterOrColourThatIsHalfWrittenWaitsForItsRest() {
    OutputLog log = OutputLog.create(folder.resolve("j1"), SMALL);
    var heard = new StringBuilder();
    long offset = 0;
    for (byte next : "a€\u001b[31m😀\u001b[0m.".getBytes(UTF_8)) {
      log.write(ByteBuffer.wrap(new byte[] {next}));
      Excerpt excerpt = Excerpt.since(log, offset, 1000, false);
      heard.append(excerpt.text());
      offset = excerpt.end();
    }
    log.close();
    assertThat(heard).hasToString("a€😀.");
  }

  @Test
  void aWatchFindsTextThatComesInPiecesAndPassesOverWhatWasSeen() {
    OutputLog log = OutputLog.create(folder.resolve("j1"), SMALL);
    print(log, "ready\n");
    var watch = new Watch(log, log.size(), Regex.of("^ready$"));
    IntStream.range(0, 500).forEach(_ -> print(log, "not ready\n"));
    print(log, "\u001b[1mrea");
    assertThat(watch.found()).isFalse();
    print(log, "dy\u001b[0m\r\n");
    assertThat(watch.found()).isTrue();
    log.close();
  }

  @Test
  void retentionRemovesTheOldestLogsButNoRunningOne() throws IOException {
    Path jobs = Files.createDirectories(folder.resolve("chat/jobs"));
    List<String> oldestFirst = List.of("j1.log", "j2.log", "j2.100.7.log", "j3.log", "j4.log");
    for (String name : oldestFirst) {
      Files.setLastModifiedTime(
          Files.write(jobs.resolve(name), new byte[100]),
          FileTime.fromMillis(1000L * oldestFirst.indexOf(name)));
    }
    Files.write(folder.resolve("chat/log.jsonl"), new byte[1000]);
    var retention = new LogRetention(folder, 250);
    assertThat(retention.isDueAfter(0)).isTrue();
    retention.prune(Set.of(jobs.resolve("j1")));
    assertThat(jobs.toFile().list()).containsExactlyInAnyOrder("j1.log", "j3.log", "j4.log");
    assertThat(folder.resolve("chat/log.jsonl")).exists();
    assertThat(new LogRetention(folder, 250).isDueAfter(0)).isFalse();
    assertThat(Excerpt.since(OutputLog.open(jobs.resolve("j2")), 50, 1000, true).text())
        .contains("no longer kept");
  }
}
