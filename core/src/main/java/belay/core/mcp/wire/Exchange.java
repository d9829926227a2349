package belay.core.mcp.wire;

import belay.core.model.Cancellation;
import belay.core.protocol.Words;
import io.modelcontextprotocol.client.McpAsyncClient;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpClientSession;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.util.context.Context;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * The SDK's session, as blocking calls that can be cancelled. Results stay trees, so that one tool
 * or one piece of content that the SDK's records would refuse does not spoil the rest.
 */
final class Exchange {
  static final Duration FOR_EVER = Duration.ofDays(3650);
  private static final Duration FAREWELL = Duration.ofSeconds(1);
  private static final TypeRef<JsonNode> TREE = new TypeRef<>() {};

  private final McpClientTransport transport;
  private final McpClientSession session;
  private final Cancellation ended;
  private volatile Context context = Context.empty();

  /** Once {@code ended} is cancelled, no request waits any longer. */
  Exchange(
      McpClientTransport transport,
      Map<String, McpClientSession.RequestHandler<?>> requests,
      Map<String, McpClientSession.NotificationHandler> notifications,
      Cancellation ended,
      Consumer<Throwable> unreachable) {
    this.transport = transport;
    this.ended = ended;
    session =
        new McpClientSession(
            FOR_EVER,
            new Tapped(transport),
            requests,
            notifications,
            connecting -> connecting.doOnError(unreachable));
  }

  /** Over HTTP, every later message names it. */
  void agreeOn(String version) {
    context = Context.of(McpAsyncClient.NEGOTIATED_PROTOCOL_VERSION, version);
  }

  /** Blocks for the result. The server is told if the request is given up. */
  JsonNode ask(String method, Object params, Duration patience, Cancellation cancellation)
      throws Fault {
    var id = new CompletableFuture<Object>();
    CompletableFuture<?> result =
        session
            .sendRequest(method, params, TREE)
            .contextWrite(context.put(Tapped.ID, id))
            .toFuture();
    try {
      return await(result, patience, cancellation) instanceof JsonNode tree
          ? tree
          : MissingNode.getInstance();
    } finally {
      if (cancellation.isCancelled() && id.isDone() && !ended.isCancelled()) {
        var _ =
            send(
                "notifications/cancelled",
                Map.of("requestId", id.join(), "reason", "Stopped in Belay"));
      }
    }
  }

  void confirmHandshake(Duration patience) throws Fault {
    await(send(McpSchema.METHOD_NOTIFICATION_INITIALIZED, null), patience, ended);
  }

  private CompletableFuture<?> send(String method, @Nullable Object params) {
    return session.sendNotification(method, params).contextWrite(context).toFuture();
  }

  private @Nullable Object await(
      CompletableFuture<?> result, Duration patience, Cancellation cancellation) throws Fault {
    Runnable giveUp = () -> result.completeExceptionally(new Fault("the request was given up"));
    try (var _ = cancellation.onCancel(giveUp);
        var _ = ended.onCancel(giveUp)) {
      return result.orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS).join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof TimeoutException
          ? new Fault("it did not answer within " + Words.age(patience))
          : Faults.of(failure);
    }
  }

  void close() {
    session.close();
    transport
        .closeGracefully()
        .contextWrite(context)
        .timeout(FAREWELL, Mono.empty())
        .onErrorComplete()
        .block();
  }
}
