package belay.provider.http;

import static java.util.Objects.requireNonNullElse;

import belay.core.model.Cancellation;
import belay.core.model.Web;
import java.io.IOException;
import java.io.InputStream;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import okhttp3.Call;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.Response;

/** Fetches pages by the same proxies and certificates as models are reached. */
public final class WebClient implements Web {
  private static final int LONGEST_URL = 4000;

  private final Network network;

  public WebClient(Network network) {
    this.network = network;
  }

  @Override
  public Address address(String text) throws IOException {
    HttpUrl url = text.length() > LONGEST_URL ? null : HttpUrl.parse(text);
    if (url == null) {
      throw new IOException(
          "It is not an http or https URL of up to " + LONGEST_URL + " characters.");
    }
    if (!url.username().isEmpty() || !url.password().isEmpty()) {
      throw new IOException("A URL with a user name or password is not fetched.");
    }
    String root = url.newBuilder().encodedPath("/").query(null).fragment(null).toString();
    return new Address(
        root.substring(0, root.length() - 1), url.newBuilder().fragment(null).toString());
  }

  @Override
  public Response get(Address address, int mostBytes, Duration patience, Cancellation cancellation)
      throws IOException {
    Call call = call(HttpUrl.get(address.url()), patience);
    // On a thread of its own, since nothing cuts the lookup of a name short.
    var task = new FutureTask<>(() -> read(call, mostBytes));
    try (var _ = cancellation.onCancel(() -> task.cancel(false))) {
      Thread.startVirtualThread(task);
      return task.get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException _) {
      throw new IOException("The page did not arrive in time.");
    } catch (CancellationException | InterruptedException _) {
      throw new IOException("The turn was interrupted.");
    } catch (ExecutionException failure) {
      throw new IOException(explain(requireNonNullElse(failure.getCause(), failure)), failure);
    } finally {
      call.cancel();
    }
  }

  private Call call(HttpUrl url, Duration patience) throws IOException {
    var request =
        new Request.Builder()
            .url(url)
            .header("User-Agent", "Belay")
            .header("Accept", "text/markdown, text/html;q=0.9, */*;q=0.8")
            .header("Connection", "close");
    try {
      return network
          .client(url)
          .newBuilder()
          .readTimeout(patience.multipliedBy(2))
          .build()
          .newCall(request.build());
    } catch (Fault fault) {
      throw misconfigured(fault);
    }
  }

  @Override
  public Route route(String text) throws IOException {
    HttpUrl url = HttpUrl.parse(text);
    try {
      return url == null ? Route.USUAL : network.route(url);
    } catch (Fault fault) {
      throw misconfigured(fault);
    }
  }

  private static IOException misconfigured(Fault fault) {
    return new IOException("The network is set up wrongly: " + fault.detail() + ".", fault);
  }

  private static Response read(Call call, int mostBytes) throws IOException {
    try (okhttp3.Response response = call.execute()) {
      String location = response.header("Location");
      if (response.isRedirect() && location != null) {
        return new Moved(Objects.toString(call.request().url().resolve(location), location));
      }
      // OkHttp removes this header when it has undone the encoding.
      String encoding = response.header("Content-Encoding");
      if (encoding != null && encoding.matches("(?i)br|zstd|deflate|compress")) {
        throw new IOException("the server sent " + encoding + " data unasked");
      }
      MediaType type = response.body().contentType();
      InputStream body = response.body().byteStream();
      return new Content(
          response.code(),
          type == null ? "" : type.type() + "/" + type.subtype(),
          type == null ? null : type.charset(),
          body.readNBytes(mostBytes),
          body.read() >= 0);
    }
  }

  private static String explain(Throwable failure) {
    return switch (failure) {
      case UnknownHostException _ -> "There is no such host, or no network.";
      case SSLException _ -> "The connection is not secure: " + failure.getMessage() + ".";
      default -> "The request failed: " + failure.getMessage() + ".";
    };
  }
}
