package belay.app.ui.state;

import java.util.ArrayList;
import java.util.List;

/** A conversation's shells. One that has ended is kept, for what it may have left running. */
public final class Terminals {
  private final Client client;
  private final Chat chat;
  private final List<Terminal> all = new ArrayList<>();

  Terminals(Client client, Chat chat) {
    this.client = client;
    this.chat = chat;
  }

  public Terminal add() {
    all.add(new Terminal(client, chat.workspace()));
    return all.getLast();
  }

  public List<String> running() {
    return all.stream().flatMap(terminal -> terminal.running().stream()).toList();
  }

  /** Those that are at their prompt have no claim on a folder that the user has left. */
  void closeIfIdle() {
    if (running().isEmpty()) {
      close();
    }
  }

  void close() {
    List<Terminal> open = List.copyOf(all);
    all.clear();
    open.forEach(Terminal::close);
  }
}
