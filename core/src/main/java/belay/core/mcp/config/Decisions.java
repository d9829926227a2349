package belay.core.mcp.config;

import belay.core.protocol.McpServer.State;
import belay.core.storage.JsonFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Which servers the user has trusted or turned off, in a file of Belay's own. */
public final class Decisions {
  private static final String ON = "on";
  private static final String OFF = "off";

  /** By file and name: on, off, or the fingerprint that is trusted. */
  record Kept(Map<String, String> servers) {}

  private final JsonFile<Kept> file;
  private final UnaryOperator<Path> original;

  /** A worktree's file counts as the project's that it stands for. */
  public Decisions(Path path, UnaryOperator<Path> original) {
    this.original = original;
    file = new JsonFile<>(path, 1, Kept.class, new Kept(Map.of()));
  }

  /** What keeps a server from running, if anything. Refused if the file is broken. */
  public Optional<State> obstacle(Definition server) {
    String decision = file.read().servers().getOrDefault(key(server), server.disabled() ? OFF : ON);
    if (decision.equals(OFF)) {
      return Optional.of(State.OFF);
    }
    if (!server.id().ofProject() || decision.equals(server.fingerprint())) {
      return Optional.empty();
    }
    return Optional.of(decision.equals(ON) ? State.UNTRUSTED : State.CHANGED);
  }

  public void trust(Definition server) {
    decide(server, server.fingerprint());
  }

  public void enable(Definition server, boolean on) {
    if (!on || obstacle(server).equals(Optional.of(State.OFF))) {
      decide(server, on ? ON : OFF);
    }
  }

  private synchronized void decide(Definition server, String decision) {
    file.update(
        kept -> {
          Map<String, String> servers = new TreeMap<>(kept.servers());
          servers.put(key(server), decision);
          return new Kept(servers);
        });
  }

  /** No name has a line break. */
  private String key(Definition server) {
    return original.apply(server.file()) + "\n" + server.id().name();
  }
}
