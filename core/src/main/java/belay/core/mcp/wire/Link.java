package belay.core.mcp.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.mcp.config.Target;
import belay.core.model.Cancellation;
import belay.core.model.Web;
import belay.core.process.Output;
import belay.core.process.Program;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpClientSession;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One session with a server, from the handshake until it is lost or closed. */
public final class Link implements AutoCloseable {
  /** The first start of many a program downloads it. */
  private static final Duration HANDSHAKE = Duration.ofMinutes(2);

  private static final Duration ANSWER = Duration.ofSeconds(30);
  private static final int MOST_PAGES = 100;
  private static final List<String> KNOWN =
      List.of(
          ProtocolVersions.MCP_2024_11_05,
          ProtocolVersions.MCP_2025_03_26,
          ProtocolVersions.MCP_2025_06_18,
          ProtocolVersions.MCP_2025_11_25);
  private static final JsonMapper JSON = new JsonMapper();
  private static final McpJsonMapper SDK_JSON = new JacksonMcpJsonMapper(JSON);

  private interface Opener {
    McpClientTransport open(Link link) throws Fault;
  }

  private final Output log;
  private final boolean local;
  private final Exchange exchange;
  private final Cancellation ended = new Cancellation();
  private final AtomicReference<@Nullable Fault> loss = new AtomicReference<>();
  private final Semaphore news = new Semaphore(0);

  /** Set until the handshake is over, since nothing else may be asked before. */
  private final AtomicBoolean doubting = new AtomicBoolean(true);

  private final Map<String, Consumer<JsonNode>> followers = new ConcurrentHashMap<>();
  private volatile boolean hasTools;

  private Link(Path root, Output log, Opener opener) throws Fault {
    this.log = log;
    McpClientTransport transport = opener.open(this);
    var roots =
        Map.of(
            "roots",
            List.of(
                Map.of(
                    "uri",
                    root.toUri().toString().replaceFirst("(?<=[^/:])/$", ""),
                    "name",
                    String.valueOf(root.getFileName()))));
    local = transport instanceof StdioTransport;
    exchange =
        new Exchange(
            transport,
            Map.of(
                McpSchema.METHOD_PING, _ -> Mono.just(Map.of()),
                McpSchema.METHOD_ROOTS_LIST, _ -> Mono.just(roots)),
            Map.of(
                McpSchema.METHOD_NOTIFICATION_TOOLS_LIST_CHANGED, hear(_ -> news.release()),
                McpSchema.METHOD_NOTIFICATION_PROGRESS, hear(this::progressed),
                McpSchema.METHOD_NOTIFICATION_MESSAGE, hear(this::logged)),
            ended,
            failure -> lose(Faults.of(failure)));
    transport.setExceptionHandler(
        failure ->
            Faults.unreadable(failure)
                .ifPresentOrElse(this::lose, () -> Thread.startVirtualThread(this::doubt)));
  }

  /** The root is the one folder that the server is told of. */
  public static Link to(Program.Running program, Path root, Output log) throws Fault {
    return new Link(root, log, link -> new StdioTransport(program, SDK_JSON, log, link::lose));
  }

  public static Link to(Target.Remote server, Web.Route route, Path root, Output log) throws Fault {
    return new Link(root, log, _ -> HttpTransports.to(server, route, SDK_JSON));
  }

  private static McpClientSession.NotificationHandler hear(Consumer<JsonNode> listener) {
    return params -> Mono.fromRunnable(() -> listener.accept(JSON.valueToTree(params)));
  }

  private void progressed(JsonNode progress) {
    followers.getOrDefault(progress.path("progressToken").asString(""), _ -> {}).accept(progress);
  }

  private void logged(JsonNode message) {
    JsonNode data = message.path("data");
    log.write(
        UTF_8.encode(
            "[%s] %s\n"
                .formatted(
                    message.path("level").asString(""), data.isString() ? data.asString() : data)));
  }

  /** A stream that broke takes its answers with it. Only a new request shows if the server did. */
  private void doubt() {
    if (!doubting.getAndSet(true)) {
      try {
        exchange.ask(McpSchema.METHOD_PING, Map.of(), ANSWER, new Cancellation());
      } catch (Fault fault) {
        if (fault.kind() != Fault.Kind.REFUSED) {
          lose(new Fault(String.valueOf(fault.getMessage())));
          return;
        }
      }
      doubting.set(false);
    }
  }

  /** Fails whatever waits on the server. The first cause counts. */
  public void lose(Fault cause) {
    loss.compareAndSet(null, cause);
    ended.cancel();
    news.release();
  }

  /** Blocks for the handshake, and returns the server's instructions, which may be empty. */
  @SuppressWarnings("deprecation") // The SDK retires roots, but servers still ask for them.
  public String greet() throws Fault {
    var hello =
        McpSchema.InitializeRequest.builder(
                KNOWN.getLast(),
                McpSchema.ClientCapabilities.builder().roots(false).build(),
                McpSchema.Implementation.builder("belay", "1").build())
            .build();
    JsonNode answer =
        ask(McpSchema.METHOD_INITIALIZE, hello, local ? HANDSHAKE : ANSWER, new Cancellation());
    String version = answer.path("protocolVersion").asString("");
    if (!KNOWN.contains(version)) {
      throw new Fault("it speaks a revision of MCP that Belay does not");
    }
    exchange.agreeOn(version);
    exchange.confirmHandshake(ANSWER);
    doubting.set(false);
    hasTools = answer.path("capabilities").has("tools");
    return answer.path("instructions").asString("");
  }

  /** Blocks for all pages. */
  public List<JsonNode> tools() throws Fault {
    List<JsonNode> tools = new ArrayList<>();
    Map<String, String> next = Map.of();
    for (int pages = 0; hasTools; pages++) {
      if (pages == MOST_PAGES) {
        throw new Fault("its list of tools has more than " + MOST_PAGES + " pages");
      }
      JsonNode page = ask(McpSchema.METHOD_TOOLS_LIST, next, ANSWER, new Cancellation());
      page.path("tools").forEach(tools::add);
      String cursor = page.hasNonNull("nextCursor") ? page.get("nextCursor").asString("") : "";
      if (cursor.isEmpty()) {
        break;
      }
      next = Map.of("cursor", cursor);
    }
    return tools;
  }

  /** Blocks until the server says that its tools have changed, or is lost. */
  public void awaitNewTools() throws Fault {
    news.acquireUninterruptibly();
    news.drainPermits();
    requireAlive();
  }

  /** Blocks, however long it takes, and passes on each notification of progress. */
  public JsonNode call(
      String tool, JsonNode arguments, Consumer<JsonNode> progress, Cancellation cancellation)
      throws Fault {
    String token = UUID.randomUUID().toString();
    followers.put(token, progress);
    try {
      var params =
          Map.of("name", tool, "arguments", arguments, "_meta", Map.of("progressToken", token));
      return ask(McpSchema.METHOD_TOOLS_CALL, params, Exchange.FOR_EVER, cancellation);
    } finally {
      followers.remove(token);
    }
  }

  public boolean isBusy() {
    return !followers.isEmpty();
  }

  public boolean isLost() {
    return ended.isCancelled();
  }

  private JsonNode ask(String method, Object params, Duration patience, Cancellation cancellation)
      throws Fault {
    requireAlive();
    try {
      return exchange.ask(method, params, patience, cancellation);
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.SESSION_EXPIRED) {
        lose(new Fault(String.valueOf(fault.getMessage())));
      } else if (fault.kind() == Fault.Kind.BROKEN && !cancellation.isCancelled()) {
        requireAlive();
        Thread.startVirtualThread(this::doubt); // The older transport reports no broken stream.
      }
      throw fault;
    }
  }

  private void requireAlive() throws Fault {
    Fault cause = loss.get();
    if (cause != null) {
      throw cause;
    }
  }

  /** Blocks until a program's processes are gone. */
  @Override
  public void close() {
    lose(new Fault("it was stopped"));
    exchange.close();
  }
}
