package belay.app.cli;

import static belay.app.support.Answer.call;
import static belay.app.support.Answer.stall;
import static belay.app.support.Answer.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.app.support.Belay;
import belay.app.support.ReferenceServers;
import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class RunServersTest extends RunFixture {
  @Test
  void aProjectsServerWaitsForTheUserAndThenWorksAndDiesWithBelay() throws Exception {
    Files.writeString(
        belay.project().resolve(".mcp.json"),
        ReferenceServers.json("files", "server-filesystem").replace("\"node\"", "\"./serve\""));
    Path script =
        Files.writeString(
            belay.project().resolve("serve"),
            "#!/bin/sh\ntouch opened.marker\nsleep 100 &\nexec node \"$@\" .\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    Path classes = scratch.resolve("classes");
    try (var traced =
        new Belay(scratch, Belay.classes("-Xlog:class+load:file=\"" + classes + "\""))) {
      server.then(text("Nothing to do."));
      assertThat(traced.run(onServer("--yes", "Go")).err())
          .contains("The MCP server 'files' was not started: not trusted yet");
      assertThat(classes)
          .content()
          .contains("belay.core.mcp.")
          .doesNotContain(" io.modelcontextprotocol.", " reactor.");
    }

    Belay.Result asked = belay.run("mcp", "trust", "files");
    assertThat(asked.status()).isOne();
    assertThat(asked.out()).contains("Runs: ./serve ");
    String fingerprint = asked.out().replaceFirst("(?s).*Fingerprint: (\\w+).*", "$1");
    try (var agent = new Belay(scratch, Belay.classes())) {
      agent.setVariable("BELAY_JOB", "1");
      assertThat(agent.run("mcp", "trust", "files", "--fingerprint", fingerprint).err())
          .contains("Only the user");
    }
    assertThat(belay.run("mcp", "trust", "files", "--fingerprint", fingerprint).status()).isZero();
    assertThat(belay.project().resolve("opened.marker")).doesNotExist();

    server.then(
        call("mcp__files__list_directory", Map.of("path", belay.project().toString())),
        stall("Well"));
    Process running = belay.start("", onServer("--yes", "Go")).process();
    await().atMost(Duration.ofMinutes(1)).until(() -> server.requests().size() == 3);
    assertThat(lastTold()).contains("[FILE] opened.marker");
    List<ProcessHandle> started = running.descendants().toList();
    assertThat(started).hasSize(2);
    running.destroyForcibly();
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> started.stream().allMatch(it -> it.info().command().isEmpty()));
  }

  @Test
  void anAddressIsReachedThroughTheUsersProxy() throws Exception {
    var proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    proxy.createContext(
        "/mcp",
        exchange -> {
          exchange.sendResponseHeaders(exchange.getRequestURI().isAbsolute() ? 401 : 404, -1);
          exchange.close();
        });
    proxy.start();
    try {
      belay.setVariable("http_proxy", "127.0.0.1:" + proxy.getAddress().getPort());
      Path own = Files.createDirectories(belay.home().resolve("config")).resolve("mcp.json");
      Files.writeString(own, "{\"mcpServers\": {\"far\": {\"url\": \"http://far.invalid/mcp\"}}}");
      Belay.Result checked = belay.run("mcp", "check");
      assertThat(checked.out()).contains("far (yours): failed", "HTTP 401", "OAuth");
      assertThat(checked.status()).isOne();
    } finally {
      proxy.stop(0);
    }
  }
}
