package belay.core.mcp;

import belay.core.files.FilePaths;
import belay.core.mcp.config.Decisions;
import belay.core.mcp.config.Definition;
import belay.core.mcp.config.ServerFile;
import belay.core.model.Cancellation;
import belay.core.protocol.McpRequest;
import belay.core.protocol.McpServer;
import belay.core.protocol.Refusal;
import belay.core.tool.SchemaTool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The MCP servers of all folders, and the requests about them. */
public final class McpServers implements AutoCloseable {
  private static final Duration UNUSED = Duration.ofHours(1);
  private static final Duration BETWEEN_RESTS = Duration.ofMinutes(10);

  /** Edits to the files are seen only by looking. */
  private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(2);

  private static final Duration GATHERING = Duration.ofMillis(150);
  private static final int LOOKS = 15;

  /** Its lock is taken last. */
  private static final class Changes {
    private long count;

    synchronized void note() {
      count++;
      notifyAll();
    }

    synchronized long count() {
      return count;
    }

    synchronized void awaitAfter(long seen) throws InterruptedException {
      long deadline = System.nanoTime() + BETWEEN_LOOKS.toNanos();
      while (count == seen && deadline - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      }
    }
  }

  private final ServerFile own;
  private final Decisions decisions;
  private final Connector connector;
  private final Map<Path, Fleet> fleets = new HashMap<>();
  private final Changes changes = new Changes();
  private volatile boolean closed;

  /** Reads and starts nothing yet. */
  public McpServers(ServerFile own, Decisions decisions, Connector connector) {
    this.own = own;
    this.decisions = decisions;
    this.connector = connector;
  }

  /** The tools of a folder's servers, which start when a turn prepares them. */
  public SchemaTool.Source toolsIn(Path folder) {
    return fleet(folder);
  }

  private synchronized Fleet fleet(Path given) {
    Path folder = FilePaths.real(given);
    Fleet fleet = fleets.get(folder);
    if (fleet == null) {
      fleet =
          new Fleet(
              folder,
              own,
              decisions,
              server -> new Server(server, folder, connector, changes::note));
      fleets.put(folder, fleet);
      if (closed) {
        var _ = fleet.close();
      }
      restLater(fleet);
    }
    return fleet;
  }

  private void restLater(Fleet fleet) {
    CompletableFuture.delayedExecutor(
            BETWEEN_RESTS.toSeconds(), TimeUnit.SECONDS, Thread::startVirtualThread)
        .execute(
            () -> {
              if (!closed) {
                fleet.restAfter(UNUSED);
                restLater(fleet);
              }
            });
  }

  public McpRequest.Servers answer(McpRequest request) throws InterruptedException {
    Fleet fleet =
        fleet(
            request.folder().isEmpty() ? own.path().resolveSibling("") : Path.of(request.folder()));
    switch (request) {
      case McpRequest.ListServers(_, Integer unlike) -> {
        return watch(fleet, unlike);
      }
      case McpRequest.StartServers _ -> fleet.prepare(new Cancellation());
      case McpRequest.TrustServer(_, String name, String fingerprint) -> {
        Definition server = fleet.find(new McpServer.Id(name, true));
        if (!server.fingerprint().equals(fingerprint)) {
          throw new Refusal("The server " + name + " is not as you saw it. Look at it again.");
        }
        decisions.trust(server);
      }
      case McpRequest.EnableServer(_, McpServer.Id id, boolean on) ->
          decisions.enable(fleet.find(id), on);
      case McpRequest.RestartServer(_, McpServer.Id id) -> fleet.restart(id);
      case McpRequest.AddServers(_, String json) -> edit(() -> own.add(json));
      case McpRequest.RemoveServer(_, String name) -> {
        Definition server = fleet.find(new McpServer.Id(name, false));
        edit(() -> own.remove(name));
        decisions.enable(server, true); // Or the next of that name would begin turned off.
      }
    }
    if (!(request instanceof McpRequest.StartServers)) {
      all().forEach(Fleet::refresh); // The user's servers run in other folders too.
      changes.note();
    }
    return fleet.status();
  }

  private synchronized void edit(Runnable change) {
    change.run();
  }

  private McpRequest.Servers watch(Fleet fleet, @Nullable Integer unlike)
      throws InterruptedException {
    for (int looks = 0; ; looks++) {
      if (unlike != null) {
        Thread.sleep(GATHERING);
      }
      long seen = changes.count();
      McpRequest.Servers now = fleet.status();
      if (unlike == null || now.stamp() != unlike || looks == LOOKS || closed) {
        return now;
      }
      changes.awaitAfter(seen);
    }
  }

  /** Blocks until the folder's servers are gone, as they must be before it is removed. */
  public void stopIn(Path folder) {
    fleet(folder).stop().join();
  }

  private synchronized List<Fleet> all() {
    return List.copyOf(fleets.values());
  }

  /** Blocks until all are gone. */
  @Override
  public void close() {
    closed = true;
    all().stream().map(Fleet::close).toList().forEach(CompletableFuture::join);
    changes.note();
  }
}
