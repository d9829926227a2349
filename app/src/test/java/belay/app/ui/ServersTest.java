package belay.app.ui;

import static belay.app.support.Answer.call;
import static belay.app.support.Answer.text;
import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.ReferenceServers;
import belay.app.ui.look.Shortcut;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class ServersTest extends WindowCase {
  @Test
  void aProjectsServerIsTrustedAskedForAndStoppedAsAJob() throws IOException {
    String json = ReferenceServers.json("all", "server-everything");
    Files.writeString(user.project.resolve(".mcp.json"), json);
    start(
        Mode.ASK,
        call("mcp__all__trigger-long-running-operation", Map.of("duration", 100, "steps", 500)),
        text("It goes on."),
        text("It was stopped."));
    user.sees(".servers-notice", "will not start unless you trust it");
    user.press("Review");
    user.sees(".server", "server-everything/dist/index.js");
    user.press("Trust and start");
    user.sees(".server", "running, ");
    user.press("Back");
    user.seesNo(".servers-notice");

    user.say("Go");
    user.sees(".approval", "duration: 100");
    user.press("Allow");
    user.sees(".job", "of 500");
    user.press("Background");
    user.sees("goes on as job j1");
    user.hears("It goes on.");
    user.click(".job .stop");
    user.sees(".job", "stopped by the user, outcome unknown");
    user.hears("It was stopped.");

    Files.writeString(user.project.resolve(".mcp.json"), json.replace("\"node\"", "\"nodejs\""));
    user.click(".toggle-button", "1 MCP server, 0 running");
    user.sees(".server", "changed since you trusted it");
  }

  @Test
  void theUsersServerIsAddedFailsWithItsLogAndIsRemoved() {
    start(Mode.ASK);
    user.sees(".message", "");
    user.push(Shortcut.SETTINGS);
    user.click(".section-tab", "MCP servers");
    user.fill(".server-json", "{\"mcpServers\": {\"mine\": {}}}");
    user.press("Add");
    user.sees("\"command\" is missing");
    user.fill(
        ".server-json",
        "{\"mcpServers\": {\"mine\": {\"command\": \"ls\", \"args\": [\"nowhere\"]}}}");
    user.press("Add");
    user.sees(".server", "starts when needed");
    user.press("Back");
    user.fill(".message", "Typing starts it");
    user.sees(".servers-notice", "Something went wrong with the MCP server “mine”");
    user.press("Review");
    user.sees(".server-log", "nowhere");
    user.press("Turn off");
    user.press("Remove");
    user.seesNo(".server");
    assertThat(user.home.config().resolve("mcp.json")).content().doesNotContain("mine");
  }
}
