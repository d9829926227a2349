package belay.app.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.model.Endpoint;
import belay.core.protocol.Json;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A Chat Completions server on loopback that answers by script and records what it is asked. */
public final class ChatServer implements AutoCloseable {
  /** A request; the authorization is empty if it had none. */
  public record Asked(String authorization, JsonNode body) {
    public List<JsonNode> messages() {
      return List.copyOf(body.path("messages").values());
    }

    /** The text of the last message. */
    public String last() {
      return messages().getLast().path("content").asString("");
    }
  }

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final Queue<Answer> script = new ConcurrentLinkedQueue<>();
  private final List<Asked> requests = new CopyOnWriteArrayList<>();
  private final HttpServer server;
  private volatile boolean recording = true;
  private volatile Function<Asked, Answer> otherwise =
      _ -> Answer.error(400, "The script has ended.");

  public ChatServer() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/v1/chat/completions", this::serve);
    server.setExecutor(threads);
    server.start();
  }

  /** Adds answers for the next requests, one each. */
  public ChatServer then(Answer... answers) {
    script.addAll(List.of(answers));
    return this;
  }

  /** Answers the requests for which the script has nothing. */
  public ChatServer otherwise(Function<Asked, Answer> rule) {
    otherwise = rule;
    return this;
  }

  /** Records no requests, for a run that makes thousands. */
  public ChatServer forgetful() {
    recording = false;
    return this;
  }

  /** Answers whatever is asked at a path with this JSON, in which ' stands for ". */
  public ChatServer serving(String path, String json) {
    server.createContext(
        path,
        exchange -> {
          try (exchange) {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(json.replace('\'', '"').getBytes(UTF_8));
          }
        });
    return this;
  }

  public String baseUrl() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
  }

  public Endpoint endpoint() {
    return new Endpoint(Endpoint.Api.CHAT, baseUrl(), "scripted", "", null);
  }

  public List<Asked> requests() {
    return List.copyOf(requests);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void serve(HttpExchange exchange) throws IOException {
    String authorization = exchange.getRequestHeaders().getFirst("Authorization");
    var asked =
        new Asked(
            authorization == null ? "" : authorization,
            Json.MAPPER.readTree(exchange.getRequestBody().readAllBytes()));
    if (recording) {
      requests.add(asked);
    }
    Answer scripted = script.poll();
    Answer answer = scripted == null ? otherwise.apply(asked) : scripted;
    exchange
        .getResponseHeaders()
        .set("Content-Type", answer.status() == 200 ? "text/event-stream" : "application/json");
    try (exchange) {
      exchange.sendResponseHeaders(answer.status(), 0);
      for (String piece : answer.pieces()) {
        exchange.getResponseBody().write(piece.getBytes(UTF_8));
        exchange.getResponseBody().flush();
      }
      answer.end().await();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
