package belay.core.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import belay.core.protocol.JobEvent;
import belay.core.protocol.Json;
import belay.core.protocol.McpRequest;
import belay.core.protocol.McpServer.State;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The protocol's own reference servers, over each transport. */
@EnabledOnOs(OS.LINUX)
class McpReferenceTest extends McpCase {
  /** The server takes no address, and would listen on all of them. */
  private static final String ON_LOOPBACK =
      "--import=data:text/javascript,import net from 'net';const s=net.Server.prototype,l=s.listen;s.listen=function(p,f){return l.call(this,+p,'127.0.0.1',f)}";

  /** Over HTTP the server uses a global that Node 18 has only on request. */
  private static final String WITH_CRYPTO = "--experimental-global-webcrypto";

  private final List<Process> listeners = new ArrayList<>();

  @AfterEach
  void stopListeners() {
    listeners.forEach(Process::destroyForcibly);
  }

  private static Path installed(String name) {
    String modules = System.getenv("BELAY_MCP_SERVERS");
    assumeTrue(
        modules != null,
        "No MCP servers: BELAY_MCP_SERVERS names their node_modules, as in .ci/run.");
    return Path.of(modules, "@modelcontextprotocol", name, "dist/index.js");
  }

  private static Map<String, ?> stdio(String name) {
    return Map.of(
        "command",
        "node",
        "args",
        List.of(installed(name).toString()),
        "env",
        Map.of("PATH", System.getenv("PATH")));
  }

  private Process listen(String transport, int port) throws IOException {
    var builder =
        new ProcessBuilder(
            "node", WITH_CRYPTO, ON_LOOPBACK, installed("server-everything").toString(), transport);
    builder.environment().keySet().retainAll(List.of("PATH"));
    builder.environment().put("PORT", "" + port);
    listeners.add(
        builder.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start());
    await()
        .atMost(Rig.PATIENCE)
        .ignoreExceptions()
        .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
    return listeners.getLast();
  }

  private Chat chat() {
    rig.ask(new McpRequest.StartServers(folder()));
    list().all().forEach(server -> awaitState(server.id().name(), State.RUNNING));
    return rig.chat();
  }

  @Test
  void everyKindOfResultAndTheRootsOverStandardStreams() throws IOException {
    addOwn(Map.of("all", stdio("server-everything"), "files", stdio("server-filesystem")));
    Chat chat = chat();
    assertThat(chat.call("mcp__all__echo", "message", "héllo 日本")).isEqualTo("Echo: héllo 日本");
    assertThat(chat.call("mcp__all__get-tiny-image")).contains("[PNG image, 20×20]");
    assertThat(chat.events(Stored.CallEnded.class).getLast().picture()).isNotNull();
    assertThat(chat.call("mcp__all__get-structured-content", "location", "Chicago"))
        .containsOnlyOnce("humidity");
    assertThat(chat.call("mcp__all__get-resource-reference"))
        .contains("[Resource demo://", "plaintext resource");
    assertThat(chat.call("mcp__all__get-resource-links", "count", 1))
        .contains("[Link to the resource");
    assertThat(chat.call("mcp__all__get-sum", "a", "one")).startsWith("Error: ");
    assertThat(chat.events(Stored.CallEnded.class).getLast().failed()).isTrue();

    Rig.eventually(() -> assertThat(server("files").log()).contains("Updated allowed directories"));
    Files.writeString(rig.project.resolve("a.txt"), "in the root");
    assertThat(chat.call("mcp__files__read_text_file", "path", folder() + "/a.txt"))
        .isEqualTo("in the root");
  }

  @Test
  void overHttpACallHasProgressAndOutlivesNeitherTheServerNorItsSession() throws Exception {
    int port = Rig.freePort();
    Process first = listen("streamableHttp", port);
    addOwn(
        Map.of(
            "web",
            Map.of("type", "http", "url", "http://127.0.0.1:${UNSET:-" + port + "}/mcp?a=b")));
    Chat chat = chat();
    chat.begin("mcp__web__trigger-long-running-operation", "duration", 100, "steps", 1000);
    chat.await(JobEvent.JobAwaited.class, 1);
    Rig.eventually(
        () ->
            assertThat(rig.ask(new Request.ReadLog(chat.id(), "j1", 1L, 1)).lines())
                .map(it -> it.line().text())
                .contains("1 of 1000"));
    first.destroyForcibly().waitFor();
    assertThat(chat.heard()).startsWith("Error from the MCP server web");
    listen("streamableHttp", port);
    assertThat(chat.call("mcp__web__echo", "message", "again")).isEqualTo("Echo: again");
  }

  @Test
  void theOlderTransportWorksAndRecoversToo() throws Exception {
    int port = Rig.freePort();
    Process first = listen("sse", port);
    addOwn(Map.of("old", Map.of("type", "sse", "url", "http://127.0.0.1:" + port + "/sse")));
    Chat chat = chat();
    first.destroyForcibly().waitFor();
    assertThat(chat.call("mcp__old__get-sum", "a", 1, "b", 2)).startsWith("Error from");
    awaitState("old", State.FAILED);
    listen("sse", port);
    assertThat(chat.call("mcp__old__get-sum", "a", 1, "b", 2)).contains("is 3");
  }

  @Test
  void anAnswerThatCannotBeReadFailsItsCall() throws IOException {
    var http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    http.createContext(
        "/",
        exchange -> {
          try (exchange) {
            var asked = Json.MAPPER.readTree(exchange.getRequestBody());
            String result =
                switch (asked.path("params").path("name").asString("")) {
                  case "broken" -> "{";
                  case "long" -> "\"" + "x".repeat(17_000_000) + "\"";
                  default ->
                      """
                      {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}},
                       "tools": [{"name": "broken"}, {"name": "long"}]}""";
                };
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(asked.isMissingNode() ? 405 : 200, 0);
            String answer =
                "{\"jsonrpc\": \"2.0\", \"id\": %s, \"result\": %s}"
                    .formatted(asked.get("id"), result);
            exchange.getResponseBody().write(answer.getBytes(UTF_8));
          }
        });
    http.start();
    try {
      addOwn(Map.of("s", Map.of("url", "http://127.0.0.1:" + http.getAddress().getPort())));
      Chat chat = chat();
      assertThat(chat.call("mcp__s__broken")).contains("a message that is not MCP");
      assertThat(chat.call("mcp__s__long")).contains("a message of more than 16 MB");
    } finally {
      http.stop(0);
    }
  }

  @Test
  void anAddressThatRefusesRedirectsOrIsDeadSaysSo() throws IOException {
    List<String> asked = new CopyOnWriteArrayList<>();
    var http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    http.createContext(
        "/",
        exchange -> {
          String path = exchange.getRequestURI().getPath();
          asked.add(path + " " + exchange.getRequestHeaders().getFirst("Authorization"));
          exchange.getResponseHeaders().add("Location", "/elsewhere");
          exchange.sendResponseHeaders(Integer.parseInt(path.substring(1)), 0);
          exchange.getResponseBody().write(new byte[] {'{', '}', '\n'});
          exchange.close();
        });
    http.start();
    try {
      String origin = "http://127.0.0.1:" + http.getAddress().getPort();
      addOwn(
          Map.of(
              "oauth",
                  Map.of(
                      "url",
                      origin + "/401",
                      "headers",
                      Map.of("Authorization", "Bearer ${MY_TOKEN}")),
              "moved", Map.of("url", origin + "/307"),
              "absent", Map.of("url", origin + "/404"),
              "old", Map.of("type", "sse", "url", origin + "/401"),
              "dead", Map.of("url", "http://127.0.0.1:" + Rig.freePort())));
      rig.ask(new McpRequest.StartServers(folder()));
      Map.of(
              "oauth",
              "OAuth",
              "moved",
              "redirect",
              "absent",
              "HTTP 404",
              "old",
              "OAuth",
              "dead",
              "Nothing answers")
          .forEach(
              (name, cause) ->
                  assertThat(server(name).notes()).singleElement().asString().contains(cause));
      assertThat(asked).contains("/401 Bearer " + TOKEN).noneMatch(it -> it.contains("elsewhere"));
    } finally {
      http.stop(0);
    }
  }
}
