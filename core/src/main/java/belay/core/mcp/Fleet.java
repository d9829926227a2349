package belay.core.mcp;

import belay.core.mcp.config.Decisions;
import belay.core.mcp.config.Definition;
import belay.core.mcp.config.ServerFile;
import belay.core.model.Cancellation;
import belay.core.protocol.McpRequest;
import belay.core.protocol.McpServer;
import belay.core.protocol.McpServer.State;
import belay.core.protocol.Refusal;
import belay.core.tool.SchemaTool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The servers of one folder, which all of its conversations share. */
final class Fleet implements SchemaTool.Source {
  private final Path folder;
  private final ServerFile own;
  private final Decisions decisions;
  private final Function<Definition, Server> factory;
  private final List<Definition> defined = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final Map<Definition, State> obstacles = new HashMap<>();
  private final Map<Definition, Server> servers = new LinkedHashMap<>();
  private CompletableFuture<?> retiring = CompletableFuture.completedFuture(true);
  private long lastUse = System.nanoTime();
  private boolean closed;

  Fleet(Path folder, ServerFile own, Decisions decisions, Function<Definition, Server> factory) {
    this.folder = folder;
    this.own = own;
    this.decisions = decisions;
    this.factory = factory;
  }

  /** Reads the files again, and stops what may no longer run. It starts nothing. */
  synchronized void refresh() {
    defined.clear();
    problems.clear();
    obstacles.clear();
    defined.addAll(ServerFile.ofProject(folder).read(problems::add));
    defined.addAll(own.read(problems::add));
    Map<String, Definition> allowed = new LinkedHashMap<>();
    try {
      for (Definition server : defined) {
        decisions.obstacle(server).ifPresent(state -> obstacles.put(server, state));
        if (!obstacles.containsKey(server)
            && allowed.putIfAbsent(server.id().name(), server) != null) {
          obstacles.put(server, State.REPLACED);
        }
      }
    } catch (Refusal broken) {
      problems.add(String.valueOf(broken.getMessage()));
    }
    keepOnly(closed ? List.of() : List.copyOf(allowed.values()));
  }

  private void keepOnly(List<Definition> allowed) {
    Map<Definition, Server> before = new HashMap<>(servers);
    servers.clear();
    for (Definition server : allowed) {
      servers.put(
          server,
          Objects.requireNonNullElseGet(before.remove(server), () -> factory.apply(server)));
    }
    before
        .values()
        .forEach(server -> retiring = CompletableFuture.allOf(retiring, server.retire()));
  }

  @Override
  public void prepare(Cancellation cancellation) {
    CompletableFuture<Void> ready = start();
    try (var _ = cancellation.onCancel(() -> ready.complete(null))) {
      ready.join();
    }
  }

  private synchronized CompletableFuture<Void> start() {
    refresh();
    lastUse = System.nanoTime();
    return all(Server::start);
  }

  private CompletableFuture<Void> all(Function<Server, CompletableFuture<?>> action) {
    return CompletableFuture.allOf(
        servers.values().stream().map(action).toArray(CompletableFuture<?>[]::new));
  }

  @Override
  public synchronized List<SchemaTool> tools() {
    lastUse = System.nanoTime();
    var names = new ToolNames();
    return servers.values().stream()
        .flatMap(
            server ->
                server.catalogue().tools().stream()
                    .<SchemaTool>map(
                        tool -> new McpTool(names.next(server.name(), tool.name()), server, tool)))
        .limit(Catalogue.MOST_TOOLS)
        .toList();
  }

  synchronized Definition find(McpServer.Id id) {
    refresh();
    return defined.stream()
        .filter(server -> server.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    (id.ofProject() ? "This project has" : "You have")
                        + " no MCP server named "
                        + id.name()
                        + "."));
  }

  synchronized void restart(McpServer.Id id) {
    Server server = servers.get(find(id));
    if (server == null) {
      throw new Refusal("The server " + id.name() + " is not turned on, or not trusted.");
    }
    lastUse = System.nanoTime();
    var _ = server.stop();
    var _ = server.start();
  }

  synchronized McpRequest.Servers status() {
    refresh();
    List<McpServer> all = new ArrayList<>();
    int tools = 0;
    for (Definition definition : defined) {
      Server server = servers.get(definition);
      if (server == null) {
        all.add(
            definition.status(
                obstacles.getOrDefault(definition, State.OFF), List.of(), List.of(), ""));
        continue;
      }
      int count = server.catalogue().tools().size();
      tools += count;
      int over = Math.min(count, tools - Catalogue.MOST_TOOLS);
      all.add(
          server.status(
              over > 0
                  ? List.of(
                      "The agent gets %d of its tools, since all servers together may offer %d."
                          .formatted(count - over, Catalogue.MOST_TOOLS))
                  : List.of()));
    }
    return new McpRequest.Servers(
        all, List.copyOf(problems), own.path().toString(), Objects.hash(all, problems));
  }

  /** Stops the servers if the folder has not been worked in for so long. A message starts them. */
  synchronized void restAfter(Duration unused) {
    if (servers.values().stream().anyMatch(Server::isBusy)) {
      lastUse = System.nanoTime();
    } else if (System.nanoTime() - lastUse >= unused.toNanos()) {
      var _ = stop();
    }
  }

  /** Completes when their processes are gone. */
  synchronized CompletableFuture<Void> stop() {
    return CompletableFuture.allOf(retiring, all(Server::stop));
  }

  synchronized CompletableFuture<?> close() {
    closed = true;
    keepOnly(List.of());
    return retiring;
  }
}
