package belay.app.ui.state.shell;

import belay.app.ui.state.Watched;
import belay.app.ui.state.client.Client;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;

/** A conversation's shells. One that has ended is kept, for what it may have left running. */
public final class Terminals extends Watched {
  private final Client client;
  private final Supplier<String> conversation;
  private final Supplier<String> folder;
  private final List<Terminal> all = new ArrayList<>();
  private final Queue<Terminal> inherited = new ArrayDeque<>();

  public Terminals(Client client, Supplier<String> conversation, Supplier<String> folder) {
    this.client = client;
    this.conversation = conversation;
    this.folder = folder;
  }

  /** One that an earlier window left, or else a new one. */
  public Terminal next() {
    if (hasInherited()) {
      return inherited.remove();
    }
    all.add(Terminal.in(folder.get(), client));
    assign();
    return all.getLast();
  }

  /** Tells the engine whose they are. */
  public void assign() {
    all.forEach(terminal -> terminal.assign(conversation.get()));
  }

  public void inherit(String name) {
    all.add(Terminal.inherited(name, client));
    inherited.add(all.getLast());
    changed();
  }

  /** Whether an earlier window left one that has not been shown yet. */
  public boolean hasInherited() {
    return !inherited.isEmpty();
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  public List<String> running() {
    return all.stream().flatMap(terminal -> terminal.running().stream()).toList();
  }

  /** Those that are at their prompt have no claim on a folder that the user has left. */
  public void closeIfIdle() {
    if (running().isEmpty()) {
      close();
    }
  }

  public void close() {
    List<Terminal> open = List.copyOf(all);
    all.clear();
    inherited.clear();
    open.forEach(Terminal::close);
    changed();
  }
}
