package belay.app.remote;

import static belay.app.remote.Visitor.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.app.remote.ssh.Build;
import belay.app.remote.ssh.Host;
import belay.app.remote.ssh.Machine;
import belay.app.remote.ssh.OpenSsh;
import belay.app.settings.Release;
import belay.app.support.Answer;
import belay.app.support.ChatServer;
import belay.app.support.Ports;
import belay.app.support.Sshd;
import belay.core.model.Endpoint;
import belay.core.protocol.Browse;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobOrder;
import belay.core.protocol.Live;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole way: ssh, sshd, the relay, the server and real commands. */
class OverSshTest {
  private static final String KEY = "sk-remote-0123456789abcdef";

  @TempDir Path scratch;
  private final ChatServer model = new ChatServer();
  private Sshd sshd;

  @BeforeEach
  void start() throws Exception {
    sshd = new Sshd(scratch);
  }

  @AfterEach
  void stop() throws IOException {
    model.close();
    if (sshd != null) {
      sshd.close();
    }
  }

  private Machine machine(String host, Build build) {
    return new OpenSsh(sshd.client(), scratch, build).machine(new Host(host));
  }

  private Machine machine() {
    return machine(Sshd.HOST, new Build(Release.version(), null));
  }

  private Endpoint endpoint() {
    return new Endpoint(Endpoint.Api.CHAT, model.baseUrl(), "model", KEY, 100_000);
  }

  @Test
  void aBuildOutlivesTheConnectionAndAStopLeavesNothing() throws Exception {
    Path project = sshd.project();
    String build =
        "setsid sleep 600 & echo $! $$ >pids; seq 1 500; until [ -e go ]; do sleep 0.05; done; seq 501 1000; sleep 600";
    model.then(
        Answer.shell(build, 1),
        Answer.shell("until [ -e go ]; do sleep 0.05; done; touch went", 60),
        Answer.text("It builds."));
    try (Machine machine = machine();
        var visitor = new Visitor(machine::dial)) {
      String id = visitor.begin(project, Mode.FULL, endpoint());
      visitor.ask(new Request.Send(id, "Build it"));
      String job = visitor.await(JobEvent.JobStarted.class, 0).job();
      visitor.await(JobEvent.JobStarted.class, 1);

      sshd.cable.cut();
      visitor.awaitContact(false);
      assertThatThrownBy(() -> visitor.ask(new JobOrder.Stop(id, job)))
          .hasMessageContaining("Not connected to box");
      Files.createFile(project.resolve("go"));
      eventually(() -> assertThat(model.requests()).hasSize(3));
      sshd.cable.mend();
      visitor.link.retry();
      visitor.awaitContact(true);

      assertThat(visitor.await(Stored.TurnEnded.class, 0).end()).isEqualTo(TurnEnd.DONE);
      eventually(
          () ->
              assertThat(visitor.ask(new Request.ReadLog(id, job, 1L, 5000)).lines())
                  .extracting(it -> it.line().text())
                  .isEqualTo(IntStream.rangeClosed(1, 1000).mapToObj(Integer::toString).toList()));
      List<ProcessHandle> processes =
          Stream.of(Files.readString(project.resolve("pids")).strip().split(" "))
              .map(pid -> ProcessHandle.of(Long.parseLong(pid)).orElseThrow())
              .toList();
      visitor.ask(new JobOrder.Stop(id, job));
      assertThat(visitor.await(JobEvent.JobEnded.class, 1).job()).isEqualTo(job);
      assertThat(processes).allMatch(Sshd::hasEnded);
      eventually(() -> visitor.assertNothingLostOrDoubled(id));
    }
    assertThat(model.requests()).allMatch(it -> it.authorization().contains(KEY));
    try (Stream<Path> files = Files.walk(sshd.home())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(file).content(ISO_8859_1).doesNotContain(KEY);
      }
    }
  }

  @Test
  void aFloodSendsOnlyItsTail() throws Exception {
    model.then(
        Answer.shell(
            "yes 'a line of a log that nobody will read' | head -c 1000000000; echo; echo the end",
            100),
        Answer.text("Done."));
    try (Machine machine = machine();
        var visitor = new Visitor(machine::dial)) {
      String id = visitor.begin(sshd.project(), Mode.FULL, endpoint());
      visitor.ask(new Request.Send(id, "Flood"));
      assertThat(visitor.await(Stored.CallEnded.class, 0).text()).contains("the end");
      assertThat(visitor.heard(Live.JobProgress.class)).isNotEmpty();
      // SSH compresses, at best by a thousand to one.
      assertThat(sshd.cable.received()).isLessThan(200_000);
    }
  }

  @Test
  void aPortOpensHereAndAgainAfterABreak() throws Exception {
    var site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    site.createContext(
        "/",
        exchange -> {
          exchange.sendResponseHeaders(200, 2);
          exchange.getResponseBody().write("hi".getBytes(UTF_8));
          exchange.close();
        });
    site.start();
    int local;
    try (Machine machine = machine()) {
      local = machine.forwards().open(site.getAddress().getPort());
      assertThat(local).as("the same number is taken").isNotEqualTo(site.getAddress().getPort());
      assertThat(fetch(local)).isEqualTo("hi");
      sshd.cable.cut();
      sshd.cable.mend();
      machine.forwards().renew();
      assertThat(fetch(local)).isEqualTo("hi");
    } finally {
      site.stop(0);
    }
    eventually(
        () ->
            assertThatThrownBy(() -> new Socket("localhost", local).close())
                .isInstanceOf(IOException.class));
  }

  private static String fetch(int port) throws IOException {
    try (InputStream page = URI.create("http://localhost:" + port).toURL().openStream()) {
      return new String(page.readAllBytes(), UTF_8);
    }
  }

  @Test
  void eachWayOfNotGettingInIsNamed() throws Exception {
    assertFails(
        machine("127.0.0.1:" + Ports.free(), new Build("1", null)),
        Dial.Remedy.WAIT,
        "cannot be reached",
        "Connection refused");
    sshd.trust("");
    assertFails(
        machine(), Dial.Remedy.ACT, "The host key of box is not known yet. Run “ssh box” once");
    sshd.trust("stranger");
    assertFails(machine(), Dial.Remedy.ACT, "The host key of box has changed");
    sshd.trust("host");
    sshd.logInWith("stranger");
    assertFails(machine(), Dial.Remedy.ACT, "box refused the login", "publickey");
  }

  @Test
  void brokenSettingsThereAreNamed() throws Exception {
    Path settings =
        Files.createDirectories(sshd.home().resolve(".config/belay")).resolve("settings.json");
    Files.writeString(settings, "{");
    assertFails(machine(), Dial.Remedy.ACT, "Belay could not start on box", "settings.json");
  }

  @Test
  void aMissingOrOtherBelayIsReplacedByACopy() throws Exception {
    assertFails(
        machine(Sshd.HOST, new Build("99.0", null)),
        Dial.Remedy.ACT,
        "box has Belay " + Release.version() + ", and this is 99.0. Install Belay 99.0 for Linux");
    assertThat(sshd.server()).isEmpty();

    Files.writeString(sshd.installed(), "#!/bin/sh\necho belay-version none\n");
    Path image = scratch.resolve("an image");
    Machine machine = machine(Sshd.HOST, new Build(Release.version(), image));
    Files.createDirectories(image.resolve("bin"));
    assertThatThrownBy(() -> machine.copy(_ -> {}))
        .hasMessageContaining("Could not copy Belay to box")
        .hasMessageContaining("bin/belay");
    assertFails(machine, Dial.Remedy.COPY, "Belay is not installed on box.");

    Sshd.writeLauncher(image.resolve("bin/belay"));
    machine.copy(_ -> {});
    try (var visitor = new Visitor(machine::dial)) {
      assertThat(visitor.ask(new Browse("~")).folders()).contains("project");
    }
  }

  private static void assertFails(Machine machine, Dial.Remedy remedy, String... words) {
    assertThat(machine.dial())
        .isInstanceOfSatisfying(
            Dial.Failed.class,
            failed -> {
              assertThat(failed.reason()).contains(words);
              assertThat(failed.remedy()).isEqualTo(remedy);
            });
  }
}
