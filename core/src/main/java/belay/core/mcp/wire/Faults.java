package belay.core.mcp.wire;

import belay.core.protocol.Words;
import io.modelcontextprotocol.client.transport.McpHttpClientTransportAuthorizationException;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpTransportSessionNotFoundException;
import java.net.ConnectException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Puts the SDK's exceptions into words. */
final class Faults {
  /** How a server answers a handshake if it has only the revisions that have none. */
  private static final int UNSUPPORTED_VERSION = -32022;

  /** Of most answers over HTTP, the SDK gives the status only in its message. */
  private static final Pattern STATUS = Pattern.compile("(?:Status|HTTP) code: ?(\\d{3})");

  private Faults() {}

  static Fault of(Throwable failure) {
    List<Throwable> causes =
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
            .limit(20)
            .toList()
            .reversed();
    return causes.stream()
        .flatMap(cause -> Stream.ofNullable(known(cause)))
        .findFirst()
        .orElseGet(
            () ->
                told(
                    Objects.requireNonNullElse(
                        causes.getFirst().getMessage(), causes.getFirst().toString())));
  }

  private static @Nullable Fault known(Throwable cause) {
    return switch (cause) {
      case Fault fault -> fault;
      case McpError error when error.getJsonRpcError().code() == UNSUPPORTED_VERSION ->
          new Fault("it needs a revision of MCP after 2025-11-25, the last that Belay speaks");
      case McpError error ->
          new Fault(Fault.Kind.REFUSED, "it answered with an error: " + error.getMessage());
      case McpTransportSessionNotFoundException _ ->
          new Fault(Fault.Kind.SESSION_EXPIRED, "it has forgotten the session");
      case McpHttpClientTransportAuthorizationException refusal ->
          status(refusal.getResponseInfo().statusCode());
      case UnresolvedAddressException _ -> new Fault("its host's name is unknown");
      case ConnectException _, HttpTimeoutException _ ->
          new Fault("nothing answers at its address");
      case SSLException tls -> new Fault("no secure connection could be made: " + tls.getMessage());
      default -> null;
    };
  }

  private static Fault told(String message) {
    Matcher status = STATUS.matcher(message);
    if (status.find()) {
      return status(Integer.parseInt(status.group(1)));
    }
    return new Fault(
        message.startsWith("Failed to send message")
            ? "it answered with a server error, or with a redirect, which Belay does not follow"
            : Words.headline(message, 200));
  }

  private static Fault status(int code) {
    return new Fault(
        code == 401 || code == 403
            ? "it refused access (HTTP "
                + code
                + "). Belay cannot sign in with OAuth, so put a valid token in its \"headers\""
            : "it answered with HTTP " + code + ". Check its \"url\" and \"type\"");
  }
}
