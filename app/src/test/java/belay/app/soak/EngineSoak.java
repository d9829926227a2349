package belay.app.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.app.remote.Dial;
import belay.app.remote.Link;
import belay.app.support.ChatServer;
import belay.core.model.Endpoint;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * Twenty people use one Belay, in rounds. In the first half it is ended once in each round, by
 * turns in order and by force. In the second it stays up, and must not grow.
 */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 1, unit = TimeUnit.DAYS)
class EngineSoak {
  static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final int STEPS = Integer.getInteger("steps", 10_000);
  private static final int ROUNDS = Math.max(4, STEPS / 500);
  private static final int AT_ONCE = 20;
  private static final int PROJECTS = 5;

  private final Random random = new Random(Long.getLong("seed", 1));
  private final Map<String, Person> people = new ConcurrentHashMap<>();
  private final Map<String, Audit> audits = new HashMap<>();
  private final AtomicInteger messages = new AtomicInteger();

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path scratch;

  private Path sleeper;
  private Whims model;
  private Host host;
  private Link engine;

  @Test
  void nothingIsLostDoubledOrLeftAndBelayLevelsOff() throws Exception {
    System.out.println("Working in " + scratch);
    sleeper = Files.createSymbolicLink(scratch.resolve("sleep"), Path.of("/bin/sleep"));
    model = new Whims(new Random(random.nextLong()), sleeper.toString());
    try (var server = new ChatServer().otherwise(model::answer).forgetful();
        var started = new Host(scratch);
        var link = new Link("the soak", (Dial.Reached) started.dial(), started::dial)) {
      host = started;
      engine = link;
      link.start(this::pass, _ -> {});
      Endpoint endpoint = server.endpoint().withWindow(32_000);
      link.ask(new Request.UseModel(endpoint.with(new Endpoint.Recourse(2, null)))).join();
      link.ask(new Request.WatchJobs(true)).join();
      List<Host.Weight> weights = new ArrayList<>();
      for (int round = 1; round <= ROUNDS; round++) {
        play(round);
        awaitNoOrphan();
        if (round > ROUNDS / 2) {
          Thread.sleep(Duration.ofSeconds(5)); // Conversations at rest are let go meanwhile.
          weights.add(host.weigh());
          System.out.println(weights.getLast());
        }
      }
      host.end(true);
      assertLevel(weights.get((weights.size() - 1) / 3), weights.getLast());
    }
    people.values().forEach(person -> assertThat(model.heard).containsAll(person.taken));
    Files.delete(sleeper);
  }

  private void pass(Update update) {
    Optional.ofNullable(people.get(update.conversation())).ifPresent(it -> it.see(update));
  }

  private void play(int round) throws Exception {
    List<Person> present = gather();
    var goOn = new AtomicBoolean(true);
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      List<Future<Audit>> ends = new ArrayList<>();
      for (Person person : present) {
        ends.add(
            threads.submit(
                () -> {
                  person.work(goOn::get);
                  return person.finish();
                }));
      }
      try {
        if (round <= ROUNDS / 2) {
          awaitSteps(round - random.nextDouble(0.2, 0.8));
          host.end(round % 2 == 0);
          awaitNoOrphan();
          host.start();
          engine.retry();
        }
        awaitSteps(round);
      } finally {
        goOn.set(false);
      }
      for (Future<Audit> end : ends) {
        audits.put(end.get().id(), end.get());
      }
    }
    System.out.printf(
        "Round %d: %d steps, %d jobs, %d messages, %d faults, %d compactions, %d conversations%n",
        round,
        model.steps.get(),
        count(JobEvent.JobStarted.class),
        count(Stored.UserSaid.class),
        model.faults.get(),
        count(HistoryEvent.Compacted.class),
        people.size());
  }

  /** Half of them come back to an earlier conversation. */
  private List<Person> gather() throws IOException {
    List<Person> earlier = new ArrayList<>(people.values());
    Collections.shuffle(earlier, random);
    List<Person> present = new ArrayList<>(earlier.stream().limit(AT_ONCE / 2).toList());
    while (present.size() < AT_ONCE) {
      Path project = Files.createDirectories(scratch.resolve("p" + random.nextInt(PROJECTS)));
      Mode mode = random.nextInt(4) == 0 ? Mode.AUTO : Mode.FULL;
      String id = engine.ask(new Request.Create(project.toString(), mode)).join().id();
      present.add(new Person(id, engine, new Random(random.nextLong()), messages));
      people.put(id, present.getLast());
    }
    present.forEach(person -> engine.ask(new Request.Subscribe(person.id, 0)).join());
    return present;
  }

  private void awaitSteps(double rounds) {
    await()
        .atMost(PATIENCE.multipliedBy(3))
        .until(() -> model.steps.get() >= rounds * STEPS / ROUNDS);
  }

  private void awaitNoOrphan() {
    await()
        .atMost(PATIENCE)
        .untilAsserted(
            () ->
                assertThat(ProcessHandle.allProcesses().map(Host::commandLine).toList())
                    .noneMatch(line -> line.contains(sleeper.toString())));
  }

  private int count(Class<? extends Stored> type) {
    return audits.values().stream().mapToInt(audit -> audit.all(type).size()).sum();
  }

  /** Pools of threads and of connections come and go, so there is some slack. */
  private static void assertLevel(Host.Weight early, Host.Weight last) {
    assertThat(last.heap()).isLessThan(early.heap() + 3_000_000);
    assertThat(last.virtualThreads()).isLessThan(early.virtualThreads() + AT_ONCE);
    assertThat(last.threads()).isLessThan(early.threads() + 2 * AT_ONCE);
    assertThat(last.descriptors()).isLessThan(early.descriptors() + AT_ONCE);
  }
}
