package belay.core.model;

import java.io.IOException;
import java.net.Proxy;
import java.nio.charset.Charset;
import java.time.Duration;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** The way to web pages. The message of each failure is a sentence about its cause. */
public interface Web {
  /**
   * An http or https URL, spelled as it will be requested.
   *
   * @param origin its scheme, host and port, such as {@code https://example.com}
   */
  record Address(String origin, String url) {}

  /** What a server answers. */
  sealed interface Response {}

  /** The URL is absolute, unless it is not one for the web. */
  record Moved(String url) implements Response {}

  /**
   * A body of any status, decompressed.
   *
   * @param type such as {@code text/html}; empty if the server names none
   * @param cut whether there was more than was asked for
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Content(int status, String type, @Nullable Charset charset, byte[] bytes, boolean cut)
      implements Response {}

  /**
   * The way to a server, for a client other than this one.
   *
   * @param proxy absent for the system's
   * @param tls absent for Java's own certificates
   */
  record Route(@Nullable Proxy proxy, @Nullable SSLContext tls) {
    public static final Route USUAL = new Route(null, null);
  }

  Route route(String url) throws IOException;

  /** Neither looks the host up nor connects. */
  Address address(String url) throws IOException;

  /** Blocks for one request, which carries no cookie or credential and follows no redirect. */
  Response get(Address address, int mostBytes, Duration patience, Cancellation cancellation)
      throws IOException;
}
