package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.McpRequest;
import belay.core.protocol.McpServer;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServerReportTest {
  @Test
  void whatARunningServerLacksIsARemarkAndNoTrouble() {
    var all = List.of(running("whole"), running("big", "A tool is left out."));
    var servers = new McpRequest.Servers(all, List.of(), "mcp.json", 0);
    assertThat(ServerReport.troubles(servers)).isEmpty();
    assertThat(ServerReport.remarks(servers))
        .containsExactly("The MCP server 'big' runs. A tool is left out.");
  }

  private static McpServer running(String name, String... notes) {
    var id = new McpServer.Id(name, false);
    return new McpServer(
        id, McpServer.State.RUNNING, true, List.of(), "", List.of(notes), List.of(), "");
  }
}
