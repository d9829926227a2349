package belay.core.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import belay.core.conversation.Entry;
import belay.core.model.Message;
import belay.core.protocol.Json;
import belay.core.protocol.Label;
import belay.core.protocol.Overview;
import belay.core.protocol.Stored;
import belay.core.protocol.Words;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Times the search through 1,000 conversations. */
class PaletteBenchmark extends EngineCase {
  private final Random random = new Random(1);
  private final List<String> vocabulary =
      Stream.generate(() -> Long.toString(random.nextLong(36, 1L << random.nextInt(8, 40)), 36))
          .limit(5000)
          .toList();
  private long searches;

  @Test
  void search() throws IOException {
    long bytes = 0;
    for (int i = 0; i < 1000; i++) {
      bytes +=
          write(
              Files.createDirectory(rig.log(chat).getParent().resolveSibling("c" + i))
                  .resolve("log.jsonl"));
    }
    System.out.println("1,000 conversations, " + Words.size(bytes));
    time("The first search ever, for a missing word", "no such words", 0);
    for (int round = 0; round < 5; round++) {
      time("A missing word", "no such words", 0);
      time("A common word", vocabulary.getFirst(), 30);
    }
  }

  private void time(String name, String text, int hits) {
    Duration before = processorTime();
    long start = System.nanoTime();
    var search = new Overview.Search(text, ++searches);
    Overview.Hits found = rig.ask(search);
    while (found.left() > 0) {
      found = rig.ask(search);
    }
    assertThat(found.all()).hasSize(hits);
    System.out.printf(
        "%s: %d ms, %d ms of processor time%n",
        name, (System.nanoTime() - start) / 1_000_000, processorTime().minus(before).toMillis());
  }

  private static Duration processorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  private long write(Path log) throws IOException {
    List<Stored> events =
        new ArrayList<>(List.of(new Stored.Created(1, rig.project.toString(), null)));
    for (int turn = random.nextInt(1, 16); turn > 0; turn--) {
      events.add(new Stored.UserSaid(words(20), null, List.of()));
      for (int step = 0; step < 5; step++) {
        events.add(new Stored.ModelReplied(Message.Assistant.saying(words(60) + " — é"), null));
        events.add(new Stored.CallStarted("1", new Label("Running", "Ran", words(4))));
        events.add(new Stored.CallEnded("1", words(900), false, "", null));
      }
    }
    try (BufferedWriter out = Files.newBufferedWriter(log)) {
      for (int i = 0; i < events.size(); i++) {
        out.write(
            Json.MAPPER.writeValueAsString(new Entry(i + 1, Instant.EPOCH, events.get(i))) + "\n");
      }
    }
    return Files.size(log);
  }

  private String words(int count) {
    return random.ints(count, 0, vocabulary.size()).mapToObj(vocabulary::get).collect(joining(" "));
  }
}
