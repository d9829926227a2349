package belay.app.ui.state;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** A conversation's shells. One that has ended is kept, for what it may have left running. */
public final class Terminals extends Watched {
  private final Client client;
  private final Chat chat;
  private final List<Terminal> all = new ArrayList<>();
  private final Queue<Terminal> inherited = new ArrayDeque<>();

  Terminals(Client client, Chat chat) {
    this.client = client;
    this.chat = chat;
  }

  /** One that an earlier window left, or else a new one. */
  public Terminal next() {
    if (hasInherited()) {
      return inherited.remove();
    }
    all.add(Terminal.in(chat.workspace(), client));
    assign();
    return all.getLast();
  }

  /** Tells the engine whose they are. */
  void assign() {
    all.forEach(terminal -> terminal.assign(chat.id()));
  }

  void inherit(String name) {
    all.add(Terminal.inherited(name, client));
    inherited.add(all.getLast());
    changed();
  }

  /** Whether an earlier window left one that has not been shown yet. */
  public boolean hasInherited() {
    return !inherited.isEmpty();
  }

  boolean isEmpty() {
    return all.isEmpty();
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
    inherited.clear();
    open.forEach(Terminal::close);
    changed();
  }
}
