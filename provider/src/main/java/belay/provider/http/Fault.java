package belay.provider.http;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Why a step failed. The message is in others' words and may hold the key: see {@link Advice}. */
public final class Fault extends Exception {

  public enum Kind {
    BAD_KEY,
    BAD_HEADER,
    BAD_NETWORK,
    UNKNOWN_HOST,
    UNREACHABLE,
    PROXY_REFUSED,
    INSECURE,
    REDIRECTED,
    WRONG_URL,
    KEY_REFUSED,
    UNKNOWN_MODEL,
    NO_TOOLS,
    BAD_CALL,
    CANNOT_REASON,
    NO_EFFORT,
    OUTPUT_LIMIT,
    OVERFLOW,
    FORGETS,
    TOO_LARGE,
    PICTURE_REFUSED,
    REASONING_REFUSED,
    NO_CREDIT,
    OVER_ALLOWANCE,
    RATE_LIMITED,
    SERVER_ERROR,
    REJECTED,
    SILENT,
    CUT,
    ENDLESS,
    GARBLED
  }

  /**
   * What a server said about asking again.
   *
   * @param worthIt absent if it left that to the client
   */
  public record Hint(@Nullable Boolean worthIt, @Nullable Duration delay) {
    static final Hint NONE = new Hint(null, null);
  }

  private final Kind kind;
  private final @Nullable Integer window;
  private final transient Hint hint;

  public Fault(Kind kind, String detail) {
    this(kind, detail, null);
  }

  public Fault(Kind kind, String detail, @Nullable Integer window) {
    this(kind, detail, window, Hint.NONE);
  }

  private Fault(Kind kind, String detail, @Nullable Integer window, Hint hint) {
    super(detail, null, false, false);
    this.kind = kind;
    this.window = window;
    this.hint = hint;
  }

  /** The network's own failure, before or after the connection was made. */
  static Fault of(IOException e, boolean connected, Proxy proxy) {
    Throwable root = e;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    String words = Objects.toString(root.getMessage(), "");
    return switch (e) {
      case SSLException _ when !connected -> new Fault(Kind.INSECURE, words);
      case SocketTimeoutException _ when connected -> new Fault(Kind.SILENT, "");
      case IOException _ when connected -> new Fault(Kind.CUT, "");
      case IOException _ when proxy.address() instanceof InetSocketAddress via ->
          new Fault(Kind.PROXY_REFUSED, via.getHostString() + ":" + via.getPort() + ": " + words);
      case UnknownHostException _ -> new Fault(Kind.UNKNOWN_HOST, "");
      default -> new Fault(Kind.UNREACHABLE, words);
    };
  }

  Fault with(Hint other) {
    return new Fault(kind, detail(), window, other);
  }

  public Kind kind() {
    return kind;
  }

  /** The context window, if the server named it. */
  public @Nullable Integer window() {
    return window;
  }

  public Hint hint() {
    return hint;
  }

  String detail() {
    return Objects.toString(getMessage(), "");
  }
}
