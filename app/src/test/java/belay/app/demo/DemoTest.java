package belay.app.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.core.engine.Engine;
import belay.core.protocol.Connection;
import belay.core.protocol.Event;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobOrder;
import belay.core.protocol.Live;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The tour on the real engine, without the pauses between words. */
class DemoTest {
  private final Demo demo = Demo.create();
  private final List<Update> updates = new CopyOnWriteArrayList<>();
  private Engine engine;
  private Connection connection;
  private String id;

  @AfterEach
  void leavesNothingBehind() {
    engine.close();
    demo.close();
    assertThat(demo.project().getParent()).doesNotExist();
  }

  @Test
  void showsOneBuildItsEndAndAServerToStop() throws Exception {
    begin(Mode.FULL);
    hear("still only one build");
    Files.createFile(demo.project().resolve("go"));
    hear("press **Stop**");
    assertThat(said())
        .containsSubsequence(
            "scripted demo", "correct it", "My wait is over", "job **j1** completed");
    assertThat(events(JobEvent.JobStarted.class).map(job -> job.spec().command()))
        .containsExactly("bash build.sh", "bash serve.sh");

    await().atMost(Duration.ofMinutes(1)).until(() -> ports().findAny().isPresent());
    URI site = URI.create("http://127.0.0.1:" + ports().findFirst().orElseThrow());
    try (InputStream page = site.toURL().openStream()) {
      assertThat(page).asString(UTF_8).contains("Welcome to");
    }
    connection.ask(new JobOrder.Stop(id, "j2")).join();
    hear("That is the tour");
  }

  @Test
  void followsAUserWhoCutsIn() throws IOException {
    begin(Mode.FULL);
    for (int call = 1; call <= 2; call++) {
      long calls = call;
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> events(JobEvent.JobAwaited.class).count() >= calls);
      connection.ask(new JobOrder.Background(id, "j1")).join();
    }
    hear("still only one build");
    send("What is 2 + 2?");
    hear("still runs as **j1**");
    send("Stop it");
    hear("was stopped");
    send("Again");
    hear("goes on as job **j2**");
  }

  @Test
  void takesNoForAnAnswer() throws IOException {
    begin(Mode.ASK);
    Update asked =
        await()
            .atMost(Duration.ofMinutes(1))
            .until(
                () ->
                    updates.stream()
                        .filter(update -> update.event() instanceof Stored.ApprovalAsked)
                        .findFirst(),
                found -> found.isPresent())
            .orElseThrow();
    connection.ask(new Request.Answer(id, asked.seq(), false, false, "")).join();
    hear("did not go through");
    assertThat(demo.project().resolve("index.html")).content().contains("Welcom to");
  }

  /** The build takes as long as the test wants. */
  private void begin(Mode mode) throws IOException {
    Path build = demo.project().resolve("build.sh");
    Files.writeString(
        build,
        "sleep() { until [ -e go ]; do command sleep 0.05; done; }\n" + Files.readString(build));
    engine =
        new Engine(
            demo.data(),
            _ -> new ScriptedModel(Duration.ZERO),
            new Engine.Options(32, System.getenv(), List.of()));
    connection = engine.connect(updates::add);
    connection.ask(new Request.UseModel(Demo.ENDPOINT)).join();
    connection.ask(new Request.WatchJobs(true)).join();
    id = connection.ask(new Request.Create(demo.project().toString(), mode)).join().id();
    connection.ask(new Request.Subscribe(id, 0)).join();
    send(Demo.OPENING);
  }

  private void send(String text) {
    connection.ask(new Request.Send(id, text)).join();
  }

  private void hear(String words) {
    await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> assertThat(said()).contains(words));
  }

  private String said() {
    return String.join(
        "\n", events(Stored.ModelReplied.class).map(reply -> reply.message().text()).toList());
  }

  private Stream<Integer> ports() {
    return events(Live.JobProgress.class).flatMap(progress -> progress.vitals().ports().stream());
  }

  private <E extends Event> Stream<E> events(Class<E> type) {
    return updates.stream().map(Update::event).filter(type::isInstance).map(type::cast);
  }
}
