package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.ToolSpec;
import belay.core.protocol.Json;
import belay.core.protocol.McpRequest;
import belay.core.protocol.McpServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An engine with no conversation yet, so that a test can set its servers up first. */
abstract class McpCase {
  static final String TOKEN = "tok-0123456789abcdef";

  @TempDir Path scratch;
  Rig rig;

  @BeforeEach
  final void startEngine() throws IOException {
    rig = new Rig(scratch, 32, Map.of("MY_TOKEN", TOKEN, "OPENAI_API_KEY", Rig.KEY));
  }

  @AfterEach
  final void stopEngine() {
    rig.close();
  }

  static String json(Map<String, ?> servers) {
    return Json.MAPPER.writeValueAsString(Map.of("mcpServers", servers));
  }

  static Map<String, ?> program(Object... words) {
    List<String> all = Stream.of(words).map(Object::toString).toList();
    return Map.of("command", all.getFirst(), "args", all.subList(1, all.size()));
  }

  String folder() {
    return rig.project.toString();
  }

  void addOwn(Map<String, ?> servers) {
    rig.ask(new McpRequest.AddServers(folder(), json(servers)));
  }

  void writeProjects(Map<String, ?> servers) throws IOException {
    Files.writeString(rig.project.resolve(".mcp.json"), json(servers));
  }

  McpRequest.Servers list() {
    return rig.ask(new McpRequest.ListServers(folder(), null));
  }

  McpServer server(String name) {
    return list().all().stream()
        .filter(it -> it.id().name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  void awaitState(String name, McpServer.State state) {
    Rig.eventually(() -> assertThat(server(name).state()).isEqualTo(state));
  }

  static List<String> tools(Chat chat) {
    return chat.prompt().tools().stream()
        .map(ToolSpec::name)
        .filter(name -> name.startsWith("mcp__"))
        .toList();
  }
}
