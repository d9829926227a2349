package belay.app.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A web server on loopback that records what it is asked. */
public final class Site implements AutoCloseable {
  public record Visit(String target, Headers headers) {}

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final List<Visit> visits = new CopyOnWriteArrayList<>();
  private final HttpServer server;

  public Site() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.setExecutor(threads);
    server.start();
  }

  public String origin() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  public List<Visit> visits() {
    return List.copyOf(visits);
  }

  /** Returns the URL. The headers are names and values in turn. */
  public String serve(String path, int status, byte[] body, String... headers) {
    return serve(
        path,
        exchange -> {
          for (int i = 0; i < headers.length; i += 2) {
            exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
          }
          exchange.sendResponseHeaders(status, 0);
          exchange.getResponseBody().write(body);
        });
  }

  public String serve(String path, HttpHandler handler) {
    server.createContext(
        path,
        exchange -> {
          visits.add(new Visit(exchange.getRequestURI().toString(), exchange.getRequestHeaders()));
          try (exchange) {
            handler.handle(exchange);
          }
        });
    return origin() + path;
  }

  public String page(String path, String type, String text) {
    return serve(path, 200, text.getBytes(UTF_8), "Content-Type", type);
  }

  public String redirect(String path, String target) {
    return serve(path, 302, new byte[0], "Location", target, "Set-Cookie", "id=1");
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
