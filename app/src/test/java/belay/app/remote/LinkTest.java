package belay.app.remote;

import static belay.app.remote.Visitor.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.app.instance.Seat;
import belay.app.remote.server.Server;
import belay.app.remote.wire.Frame;
import belay.app.remote.wire.Wire;
import belay.app.support.Answer;
import belay.app.support.ChatServer;
import belay.core.engine.Engine;
import belay.core.protocol.Json;
import belay.core.protocol.Live;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.TerminalRequest;
import belay.core.protocol.TurnEnd;
import belay.core.protocol.Update;
import belay.provider.Providers;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A link and a server in one process, on a socket that breaks when the test says so. */
class LinkTest {
  @TempDir Path scratch;
  private final ChatServer model = new ChatServer();

  private Engine engine;
  private Server server;
  private Seat seat;
  private volatile SocketChannel socket;
  private volatile boolean reachable = true;
  private volatile boolean deaf;

  @BeforeEach
  void start() throws IOException {
    var environment = Map.of("PATH", System.getenv("PATH"), "HOME", scratch.toString());
    engine =
        new Engine(
            scratch.resolve("data"),
            new Providers(environment),
            new Engine.Options(4, environment, List.of()));
    server = new Server(engine::connect, Wire.BEAT);
    seat = Seat.take(scratch.resolve("seat")).orElseThrow();
    seat.answer(server::host);
  }

  @AfterEach
  void stop() {
    seat.close();
    engine.close();
  }

  @AfterEach
  void stopModel() {
    model.close();
  }

  private Dial dial() {
    try {
      if (!reachable) {
        throw new IOException("unplugged");
      }
      socket = Seat.call(scratch.resolve("seat"));
      deaf = false;
      InputStream in =
          new FilterInputStream(Channels.newInputStream(socket)) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
              int read;
              do {
                read = super.read(bytes, offset, length);
              } while (deaf && read > 0);
              return read;
            }
          };
      return Dial.greeting(new Wire(in, Channels.newOutputStream(socket), socket, Wire.BEAT));
    } catch (IOException failure) {
      return new Dial.Failed(failure.toString(), Dial.Remedy.WAIT);
    }
  }

  private Path project() throws IOException {
    return Files.createDirectories(scratch.resolve("project"));
  }

  @Test
  void aMessageWhoseAnswerWasLostIsNotSentTwice() throws IOException {
    model.otherwise(_ -> Answer.text("Heard."));
    try (var visitor = new Visitor(this::dial)) {
      String id = visitor.begin(project(), Mode.PLAN, model.endpoint());
      deaf = true;
      CompletableFuture<?> sent = visitor.link.ask(new Request.Send(id, "Once"));
      eventually(() -> assertThat(model.requests()).hasSize(1));
      socket.close();

      sent.join();
      visitor.ask(new Request.Finish(id, Duration.ZERO));
      assertThat(visitor.heard(Stored.UserSaid.class)).hasSize(1);
      visitor.assertNothingLostOrDoubled(id);
    }
  }

  @Test
  void breaksAtAnyMomentLoseAndDoubleNothing() throws Exception {
    model.otherwise(_ -> Answer.text("Heard."));
    var random = new Random(3);
    try (var visitor = new Visitor(this::dial)) {
      String id = visitor.begin(project(), Mode.PLAN, model.endpoint());
      var taken = new ArrayList<String>();
      for (int round = 0; round < 40; round++) {
        CompletableFuture<?> sent = visitor.link.ask(new Request.Send(id, "m" + round));
        Thread.sleep(Duration.ofNanos(random.nextInt(3_000_000)));
        reachable = false; // Or the link could be back before the break is seen.
        socket.close();
        visitor.awaitContact(false);
        reachable = true;
        visitor.link.retry();
        visitor.awaitContact(true);
        sent.join();
        taken.add("m" + round);
      }
      visitor.ask(new Request.Finish(id, Duration.ZERO));
      assertThat(visitor.heard(Stored.UserSaid.class))
          .extracting(Stored.UserSaid::text)
          .isEqualTo(taken);
      visitor.assertNothingLostOrDoubled(id);
    }
  }

  @Test
  void aReplyUnderWayComesAgainFromItsStart() throws IOException {
    Answer slow = Answer.stall("So far");
    model.then(slow);
    try (var visitor = new Visitor(this::dial)) {
      String id = visitor.begin(project(), Mode.PLAN, model.endpoint());
      visitor.ask(new Request.Send(id, "Go"));
      eventually(() -> assertThat(streamed(visitor)).isEqualTo("So far"));
      socket.close();
      eventually(() -> assertThat(streamed(visitor)).isEqualTo("So farSo far"));
    }
  }

  private static String streamed(Visitor visitor) {
    return visitor.heard(Live.Streamed.class).stream()
        .map(it -> it.delta().text())
        .collect(joining());
  }

  @Test
  void silenceCountsAsABreak() throws IOException {
    // A real greeting could itself take longer than these beats.
    Pipe silent = Pipe.open();
    var wire =
        new Wire(
            Channels.newInputStream(silent.source()),
            OutputStream.nullOutputStream(),
            silent.source(),
            Duration.ofMillis(50));
    var first =
        new ArrayDeque<>(List.of(new Dial.Reached(wire, new Frame.Welcome("s", Instant.now()))));
    reachable = false;
    try (var _ = silent.sink();
        var visitor = new Visitor(() -> first.isEmpty() ? dial() : first.remove())) {
      visitor.awaitContact(false);
    }
  }

  @Test
  void aRestartedServerIsToldWhatStandsAndNothingElse() throws IOException {
    model.otherwise(_ -> Answer.text("Heard."));
    try (var visitor = new Visitor(this::dial)) {
      String id = visitor.begin(project(), Mode.PLAN, model.endpoint());
      deaf = true;
      CompletableFuture<?> sent = visitor.link.ask(new Request.Send(id, "First"));
      eventually(() -> assertThat(model.requests()).hasSize(1));
      stop();
      start();
      socket.close();

      assertThatThrownBy(sent::join).hasMessageContaining("restarted before it answered");
      visitor.awaitContact(true);
      visitor.ask(new Request.Send(id, "Second"));
      assertThat(visitor.ask(new Request.Finish(id, Duration.ZERO)).end()).isEqualTo(TurnEnd.DONE);
      assertThat(visitor.heard(Stored.UserSaid.class))
          .extracting(Stored.UserSaid::text)
          .containsExactly("First", "Second");
      visitor.assertNothingLostOrDoubled(id);
    }
  }

  private Thread awaitIdle() {
    return Thread.startVirtualThread(
        new FutureTask<>(
            () -> {
              server.awaitIdle(Duration.ofMillis(1), seat::canBeCalled);
              return true;
            }));
  }

  @Test
  void theServerStaysForAClientOrForWorkAndNoLonger() throws Exception {
    Answer slow = Answer.stall("Thinking");
    model.then(slow);
    Thread idle;
    try (var visitor = new Visitor(this::dial)) {
      idle = awaitIdle();
      String id = visitor.begin(project(), Mode.PLAN, model.endpoint());
      visitor.ask(new Request.Send(id, "Go"));
      visitor.await(Live.Streamed.class, 0);
    }
    assertThat(idle.join(Duration.ofMillis(300))).isFalse();
    slow.end().countDown();
    idle.join();
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aCommandInATerminalKeepsTheServerWhileItCanBeReached() throws Exception {
    try (var visitor = new Visitor(this::dial)) {
      visitor.ask(new TerminalRequest.OpenTerminal("t", project().toString(), 80, 24, true));
      visitor.ask(new TerminalRequest.TypeInTerminal("t", "sleep 600\r"));
      eventually(
          () ->
              assertThat(visitor.ask(new TerminalRequest.InspectTerminal("t")).commands())
                  .containsExactly("sleep 600"));
    }
    Thread idle = awaitIdle();
    assertThat(idle.join(Duration.ofMillis(300))).isFalse();
    Files.delete(scratch.resolve("seat/socket"));
    idle.join();
  }

  @Test
  void whatOnlyReadsWaitsForTheConnection() throws IOException {
    try (var visitor = new Visitor(this::dial)) {
      reachable = false;
      socket.close();
      visitor.awaitContact(false);
      var listed = visitor.link.ask(new Request.ListConversations());
      assertThat(visitor.link.ask(new Request.Create(project().toString(), Mode.PLAN)))
          .isCompletedExceptionally();
      stop();
      start();
      reachable = true;
      visitor.link.retry();
      assertThat(listed.join().all()).isEmpty();
    }
  }

  @Test
  void tryingNowCutsADialThatHangs() throws Exception {
    var dials = new AtomicInteger();
    Supplier<Dial> hangsTheSecondTime =
        () -> {
          if (dials.incrementAndGet() != 2) {
            return dial();
          }
          while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
          }
          return new Dial.Failed("cut", Dial.Remedy.ACT);
        };
    try (var visitor = new Visitor(hangsTheSecondTime)) {
      socket.close();
      eventually(() -> assertThat(dials).hasValue(2));
      visitor.link.retry();
      visitor.awaitContact(true);
      assertThat(visitor.ask(new Request.ListConversations()).all()).isEmpty();
    }
  }

  @Test
  void timesAreMovedToThisClock() throws IOException {
    Instant theirs = Instant.now().plus(Duration.ofHours(3));
    String lines =
        Stream.of(
                new Frame.Welcome("s", theirs),
                new Frame.Told(new Update("c", 1, theirs, new Stored.TurnStarted())))
            .map(Json.MAPPER::writeValueAsString)
            .collect(joining("\n\n"));
    try (var wire =
        new Wire(
            new ByteArrayInputStream(lines.getBytes(UTF_8)),
            OutputStream.nullOutputStream(),
            () -> {},
            Wire.BEAT)) {
      Instant before = Instant.now();
      Dial.greeting(wire);
      assertThat(((Frame.Told) wire.receive()).update().at()).isBetween(before, Instant.now());
    }
  }
}
