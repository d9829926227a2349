package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.support.Belay;
import belay.core.protocol.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DoctorTest extends RunFixture {
  private static final String KEY = "sk-a-key-that-nobody-may-see";

  @Test
  void findsAWorkingSetUpSound() throws Exception {
    server.then(Answer.shell("echo ok", 1));
    var result = examine();
    assertThat(result.status()).as(result.out()).isZero();
    assertThat(result.out())
        .containsPattern("ok +Shell")
        .containsPattern("ok +Provider +m answers, and calls tools")
        .contains("Sandbox", "Keychain", "Settings", "Data", "Instructions", "Skills", "MCP");
  }

  @Test
  void namesEachFaultWithItsRemedyAndNoKey() throws Exception {
    belay.setVariable("OPENAI_API_KEY", KEY);
    server.then(Answer.error(401, "Wrong key: " + KEY));
    Path data = Files.createFile(Files.createDirectories(belay.home()).resolve("data"));
    var result = examine();
    assertThat(result.status()).isOne();
    assertThat(result.out())
        .containsPattern("fault +Provider .*refused the key")
        .contains(data + " is not a folder. Move it away");
    assertThat(result.out() + result.err()).doesNotContain(KEY);
  }

  @Test
  void namesTheFoldersBrokenFilesAndStartsNoServer() throws Exception {
    Path config = Files.createDirectories(belay.home().resolve("config"));
    Path started = scratch.resolve("started");
    Map<String, ?> servers =
        Map.of(
            "sound", Map.of("command", "touch", "args", List.of(started.toString())),
            "odd", Map.of("command", "x", "args", KEY));
    Json.MAPPER.writeValue(config.resolve("mcp.json"), Map.of("mcpServers", servers));
    Files.writeString(belay.project().resolve(".mcp.json"), "{\n" + KEY);
    Files.writeString(belay.project().resolve("AGENTS.md"), "Be\0brief.");
    Path skill = Files.createDirectories(belay.project().resolve(".agents/skills/ship"));
    Files.writeString(
        skill.resolve("SKILL.md"), "---\nname: ship\ntoken: \1" + KEY + "\n---\nShip.");
    server.then(Answer.shell("echo ok", 1));
    var result = examine();
    assertThat(result.status()).as(result.out()).isZero();
    assertThat(result.out())
        .containsPattern("warning +MCP .*\\.mcp.json: it is not valid JSON at line 2")
        .containsPattern("warning +MCP .*\"odd\" in .*mcp.json: \"args\" must be a list")
        .containsPattern("warning +Instructions +AGENTS.md was not loaded: it is not text")
        .containsPattern("warning +Skills .*ship/SKILL.md .* not YAML, from line 3")
        .doesNotContain(KEY);
    assertThat(started).doesNotExist();
  }

  @Test
  void goesOnPastBrokenSettings() throws Exception {
    Path file = Files.createDirectories(belay.home().resolve("config")).resolve("settings.json");
    Files.writeString(file, "{");
    Files.writeString(
        Files.createDirectories(belay.home().resolve("data")).resolve("permissions.json"), "{");
    var result = belay.run("doctor");
    assertThat(result.status()).isOne();
    assertThat(result.out())
        .containsPattern("fault +Settings .*Correct the file")
        .containsPattern("fault +Rules .*permissions.json: it is not valid JSON")
        .containsPattern("ok +Shell");
  }

  @Test
  void givesUpOnASilentServer() throws Exception {
    server.then(Answer.stall("Hm"));
    var result =
        belay.run("doctor", "--base-url", server.baseUrl(), "--model", "m", "--timeout", "2s");
    assertThat(result.status()).isOne();
    assertThat(result.out()).containsPattern("fault +Provider +No answer in 2 ?s.*--timeout");
  }

  private Belay.Result examine() throws Exception {
    return belay.run("doctor", "--base-url", server.baseUrl(), "--model", "m");
  }
}
