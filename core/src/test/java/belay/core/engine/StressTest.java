package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.JobEvent;
import belay.core.protocol.JobOrder;
import belay.core.protocol.JobState;
import belay.core.protocol.Request;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Races start, wait expiry, Background, Stop and natural exit. */
@EnabledOnOs(OS.LINUX)
class StressTest extends EngineCase {
  private static final int CHATS = 8;
  private static final int JOBS_EACH = 125;

  @Test
  void everyJobHasOneOutcomeAndIsToldOnceAndNothingIsLeft() throws Exception {
    chat.run("true");
    rig.close();
    Rig.eventually(() -> assertThat(ownThreads()).isEmpty());
    int descriptors = ownDescriptors().size();
    List<ProcessHandle> ofEarlierTests = ProcessHandle.current().children().toList();
    replaceEngine(JOBS_EACH * 2, Map.of());
    rig.ask(new Request.WatchJobs(true));
    String sleeper = shapes.sleeper("racer").split(" ")[0];
    List<Chat> chats = Stream.generate(rig::chat).limit(CHATS).toList();
    try (var threads = Executors.newCachedThreadPool()) {
      for (var race :
          threads.invokeAll(
              chats.stream()
                  .map(
                      racer ->
                          Executors.callable(
                              () -> race(racer, new Random(chats.indexOf(racer)), sleeper)))
                  .toList())) {
        race.get();
      }
    }
    assertThat(shapes.sleepers()).isEmpty();
    chats.forEach(StressTest::assertEachToldOnce);
    assertThat(
            chats.stream()
                .flatMap(racer -> racer.events(JobEvent.JobEnded.class).stream())
                .map(JobEvent.JobEnded::state)
                .distinct())
        .containsExactlyInAnyOrder(JobState.COMPLETED, JobState.FAILED, JobState.STOPPED);
    rig.close();
    Rig.eventually(() -> assertThat(ownThreads()).isEmpty());
    Rig.eventually(() -> assertThat(ownDescriptors()).hasSizeLessThanOrEqualTo(descriptors));
    assertThat(ProcessHandle.current().children()).isSubsetOf(ofEarlierTests);
  }

  private void race(Chat racer, Random random, String sleeper) {
    for (int i = 0; i < JOBS_EACH; i++) {
      String sleep = sleeper + " 0.0" + random.nextInt(4);
      String command =
          random.nextInt(10) == 0
              ? sleeper + " 0.1 &"
              : "echo out; " + sleep + "; exit " + random.nextInt(2);
      int started = racer.events(JobEvent.JobStarted.class).size();
      racer.begin(
          "shell",
          "command",
          command,
          "wait_seconds",
          random.nextInt(40) / 1000.0,
          "if_running",
          "parallel");
      String job = racer.await(JobEvent.JobStarted.class, started + 1).job();
      LockSupport.parkNanos(random.nextInt(20_000_000));
      switch (random.nextInt(3)) {
        case 0 -> rig.ask(new JobOrder.Background(racer.id(), job));
        case 1 -> rig.ask(new JobOrder.Stop(racer.id(), job));
        default -> {}
      }
      racer.heard();
    }
    Rig.eventually(() -> assertThat(racer.call("jobs")).doesNotContain("running"));
    racer.call("jobs");
  }

  /** Judged by what the model was sent, less the listings, which tell nothing in full. */
  private static void assertEachToldOnce(Chat racer) {
    Rig.eventually(
        () ->
            assertThat(racer.events(JobEvent.JobEnded.class))
                .hasSameSizeAs(racer.events(JobEvent.JobStarted.class)));
    List<String> started =
        racer.events(JobEvent.JobStarted.class).stream().map(JobEvent::job).toList();
    assertThat(started).hasSizeGreaterThanOrEqualTo(JOBS_EACH).doesNotHaveDuplicates();
    assertThat(racer.events(JobEvent.JobEnded.class))
        .extracting(JobEvent::job)
        .containsExactlyInAnyOrderElementsOf(started);
    var end = Pattern.compile("(?m)^job (j\\d+): (completed|failed|stopped) \\(.*\\)$");
    assertThat(
            racer.history().stream()
                .flatMap(message -> end.matcher(Chat.text(message)).results())
                .map(told -> told.group(1) + told.group(2)))
        .containsExactlyInAnyOrderElementsOf(
            racer.events(JobEvent.JobEnded.class).stream()
                .map(ended -> ended.job() + ended.state())
                .toList());
  }

  private static List<String> ownThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .map(Thread::getName)
        .filter(name -> name.startsWith("belay"))
        .toList();
  }

  /** Not jars, which the class loader opens as it goes. */
  private static List<String> ownDescriptors() throws IOException {
    List<String> targets = new ArrayList<>();
    for (File descriptor : new File("/proc/self/fd").listFiles()) {
      try {
        targets.add(Files.readSymbolicLink(descriptor.toPath()).toString());
      } catch (NoSuchFileException closed) {
        // The listing's own.
      }
    }
    return targets.stream().filter(target -> !target.endsWith(".jar")).toList();
  }
}
