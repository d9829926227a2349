package belay.app.ui.settings;

import belay.app.ui.servers.ServersEditor;

/** The user's MCP servers, and those of the project on show. */
final class ServersPage extends Page {
  ServersPage(Levers levers) {
    super(ServersEditor.TITLE);
    add(new ServersEditor(levers.desk()));
  }
}
