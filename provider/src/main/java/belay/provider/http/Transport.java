package belay.provider.http;

import static belay.core.protocol.Json.MAPPER;
import static java.util.Objects.requireNonNullElse;

import belay.core.model.Cancellation;
import belay.core.model.Endpoint;
import belay.provider.http.Fault.Kind;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import okhttp3.Call;
import okhttp3.Connection;
import okhttp3.EventListener;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Carries requests to one server, and its answers back. */
public final class Transport {
  /** A hosted model may reason in silence for minutes. */
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  /** A local one may first load, read a long prompt slowly, and hold a long call back. */
  private static final Duration LOCAL_PATIENCE = Duration.ofMinutes(30);

  private static final Duration QUERY_PATIENCE = Duration.ofSeconds(30);
  private static final Pattern LOCAL =
      Pattern.compile(
          "[^.]+|.*\\.(local|lan|internal)|(127|10|192\\.168|172\\.(1[6-9]|2\\d|3[01]))(\\.\\d+)+");
  private static final int MAX_ERROR_BYTES = 64_000;

  private interface Reader<T> {
    T read(Response response) throws IOException, Fault;
  }

  private final Endpoint endpoint;
  private final Dialect dialect;
  private final Network network;
  private final @Nullable HttpUrl base;
  private @Nullable OkHttpClient client;
  private @Nullable Request step;

  public Transport(Endpoint endpoint, Dialect dialect, Network network) {
    this.endpoint = endpoint;
    this.dialect = dialect;
    this.network = network;
    this.base = HttpUrl.parse(endpoint.baseUrl().strip());
  }

  /** Whether the server is on this computer or its own network, as far as the URL tells. */
  public boolean isLocal() {
    return base != null && (!base.isHttps() || LOCAL.matcher(base.host()).matches());
  }

  /** Loads what connecting needs, and connects to nothing. */
  public void prepare() {
    try {
      client();
    } catch (Fault _) {
      // The first request meets it again, and tells.
    }
  }

  /** Blocks until the stream has ended. Cancelling closes the socket, and so is a fault. */
  public void exchange(List<byte[]> body, Dialect.Fold fold, Cancellation cancellation)
      throws Fault {
    Duration patience =
        requireNonNullElse(endpoint.tuning().patience(), isLocal() ? LOCAL_PATIENCE : PATIENCE);

    send(
        step().newBuilder().post(new JsonBody(body)),
        patience,
        cancellation,
        stream -> read(stream, fold));
  }

  /** Blocks for the JSON at a path below the base URL, which may begin with "../". */
  public JsonNode get(String path, Cancellation cancellation) throws Fault {
    return send(request(path), QUERY_PATIENCE, cancellation, Transport::json);
  }

  public JsonNode models() throws Fault {
    return get(dialect.modelsPath(), new Cancellation());
  }

  public JsonNode post(String path, JsonNode body) throws Fault {
    var request = request(path).post(new JsonBody(List.of(MAPPER.writeValueAsBytes(body))));
    return send(request, QUERY_PATIENCE, new Cancellation(), Transport::json);
  }

  private <T> T send(
      Request.Builder request, Duration patience, Cancellation cancellation, Reader<T> reader)
      throws Fault {
    var line = new LineWatch();
    Call call =
        client()
            .newBuilder()
            .eventListener(line)
            .readTimeout(patience)
            .writeTimeout(patience)
            .build()
            .newCall(request.build());
    try (var _ = cancellation.onCancel(call::cancel);
        Response response = call.execute()) {
      requireSuccess(response);
      return reader.read(response);
    } catch (IOException e) {
      throw Fault.of(e, line.connected, line.proxy);
    }
  }

  private synchronized Request step() throws Fault {
    if (step == null) {
      // A proxy that compresses holds events back until it has enough of them.
      step = request(dialect.path()).header("Accept-Encoding", "identity").build();
    }
    return step;
  }

  private synchronized OkHttpClient client() throws Fault {
    if (client == null) {
      client = network.client(base());
    }
    return client;
  }

  private HttpUrl base() throws Fault {
    if (base == null) {
      throw new Fault(Kind.WRONG_URL, "");
    }
    return base;
  }

  private Request.Builder request(String target) throws Fault {
    List<String> parts = List.of(target.split("[?=]", -1));
    HttpUrl.Builder url = base().newBuilder().addPathSegments(parts.getFirst());
    if (parts.size() > 1) {
      url.addQueryParameter(parts.get(1), parts.getLast());
    }
    String key = endpoint.key().strip();
    if (!key.matches("\\p{Graph}*")) {
      throw new Fault(Kind.BAD_KEY, "");
    }
    var request = new Request.Builder().url(url.build()).header("User-Agent", "Belay");
    dialect.headers(key).forEach(request::header);
    try {
      endpoint.tuning().headers().forEach(request::header);
    } catch (IllegalArgumentException _) {
      throw new Fault(Kind.BAD_HEADER, "");
    }
    return request;
  }

  private static void requireSuccess(Response response) throws IOException, Fault {
    if (response.isRedirect()) {
      // It may repeat the query of the base URL, where some gateways want their key.
      String target = Objects.toString(response.header("Location"), "").replaceFirst("\\?.*", "");
      throw new Fault(Kind.REDIRECTED, target);
    }
    if (!response.isSuccessful()) {
      String body = response.peekBody(MAX_ERROR_BYTES).string();
      throw ErrorBody.fault(response.code(), body).with(RetryHints.read(response.headers(), body));
    }
    if (is("html", response)) {
      throw new Fault(Kind.WRONG_URL, "it sent a web page");
    }
  }

  private static boolean is(String subtype, Response response) {
    MediaType type = response.body().contentType();
    return type != null && type.subtype().equals(subtype);
  }

  private static JsonNode json(Response response) throws IOException, Fault {
    try {
      return MAPPER.readTree(response.peekBody(EventReader.MAX_EVENT_BYTES).bytes());
    } catch (JacksonException _) {
      throw new Fault(Kind.GARBLED, "");
    }
  }

  private static Dialect.Fold read(Response response, Dialect.Fold fold) throws IOException, Fault {
    if (is("json", response)) {
      String body = response.peekBody(MAX_ERROR_BYTES).string();
      throw ErrorBody.isError(body)
          ? ErrorBody.fault(200, body)
          : new Fault(Kind.WRONG_URL, "it sent no stream");
    }
    try {
      new EventReader(response.body().source()).feed(fold);
    } catch (IOException e) {
      // Once the reply is whole, all that a broken line can cost is the count of its tokens.
      if (fold.ending().isEmpty()) {
        throw e;
      }
    }
    return fold;
  }

  /** Tells a server that cannot be reached from one that hangs up. */
  private static final class LineWatch extends EventListener {
    private volatile boolean connected;
    private volatile Proxy proxy = Proxy.NO_PROXY;

    @Override
    public void connectionAcquired(Call call, Connection connection) {
      connected = true;
    }

    @Override
    public void connectStart(Call call, InetSocketAddress address, Proxy via) {
      connected = false;
      proxy = via;
    }
  }
}
