package belay.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.packaging.rehearsal.Rehearsal;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.SSLContext;

/** A model on loopback that calls the usual tools, and then answers in varied Markdown. */
final class TrainingModel implements AutoCloseable {
  private static final String CALLS =
      """
      {"tool_calls":[\
      {"id":"1","function":{"name":"write_file","arguments":{"path":"a","content":"a"}}},\
      {"id":"2","function":{"name":"read_file","arguments":{"path":"a"}}},\
      {"id":"3","function":{"name":"edit_file","arguments":{"path":"a","old_text":"a","new_text":"b"}}},\
      {"id":"4","function":{"name":"shell","arguments":{"command":"sleep 0.2 & echo trained"}}},\
      {"id":"5","function":{"name":"grep","arguments":{"pattern":"b"}}},\
      {"id":"6","function":{"name":"job_output","arguments":{"id":"j2","wait_seconds":5}}},\
      {"id":"7","function":{"name":"shell","arguments":{"command":"sleep 1; echo late","wait_seconds":0.1}}}]}\
      """;
  private static final String ANSWER =
      """
      {"content":"# Result\\n\\n- **One** `a`\\n\\n|a|b|\\n|-|-|\\n|1|2|\\n\\n```java\\nint a;\\n```\\n\\nEND"}\
      """;

  private static final String STEP =
      """
      {"content":"Next.","tool_calls":[{"index":0,"id":"stepNUMBER","type":"function","function":\
      {"name":"shell","arguments":"{\\"command\\":\\"cd . && echo NUMBER 2>&1\\"}"}}]}\
      """;

  /** Enough for the JVM to compile what a step does only once. */
  private static final int STEPS = 300;

  private final HttpServer server;
  private final AtomicInteger steps = new AtomicInteger();

  static {
    // Or each reply would wait 40 ms for the acknowledgement of its headers.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  static TrainingModel plain() throws IOException {
    return new TrainingModel(HttpServer.create());
  }

  static TrainingModel overTls(SSLContext context) throws IOException {
    HttpsServer server = HttpsServer.create();
    server.setHttpsConfigurator(new HttpsConfigurator(context));
    return new TrainingModel(server);
  }

  private TrainingModel(HttpServer server) throws IOException {
    this.server = server;
    server.bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  String url() {
    String scheme = server instanceof HttpsServer ? "https" : "http";
    return scheme + "://127.0.0.1:" + server.getAddress().getPort();
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private String reply(String request) {
    if (!request.contains("tool_call_id")) {
      return CALLS;
    }
    if (request.contains(Rehearsal.PROMPT)) {
      return ANSWER.replace("END", Rehearsal.LAST_WORDS);
    }
    int step = steps.incrementAndGet();
    return step <= STEPS ? STEP.replace("NUMBER", Integer.toString(step)) : ANSWER;
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);

      String chunk =
          """
          data: {"choices":[{"delta":%s,"finish_reason":"stop"}],"usage":{"prompt_tokens":1}}

          """
              .formatted(reply(request));
      exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
      exchange.sendResponseHeaders(200, 0);
      exchange.getResponseBody().write(chunk.getBytes(UTF_8));
    }
  }
}
