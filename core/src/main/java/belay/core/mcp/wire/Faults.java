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
import java.util.Optional;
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
  private static final Pattern STATUS =
      Pattern.compile("(?:[Ss]tatus code|HTTP code|SSE stream): ?(\\d{3})");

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

  /** Of a message that the SDK dropped. Whichever call it answered would wait for ever. */
  static Optional<Fault> unreadable(Throwable failure) {
    String message = String.valueOf(failure.getMessage());
    if (message.matches("(?s)Error (parsing|deserializing) JSON-RPC.*")) {
      return Optional.of(new Fault("it sent a message that is not MCP"));
    }
    return message.matches("Inbound .* exceeds the maximum allowed size.*")
        ? Optional.of(new Fault("it sent a message of more than 16 MB"))
        : Optional.empty();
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
          new Fault(answered(refusal.getResponseInfo().statusCode()));
      case UnresolvedAddressException _ -> new Fault("its host's name is unknown");
      case ConnectException _, HttpTimeoutException _ ->
          new Fault("nothing answers at its address");
      case SSLException tls -> new Fault("no secure connection could be made: " + tls.getMessage());
      default -> null;
    };
  }

  private static Fault told(String message) {
    Matcher status = STATUS.matcher(message);
    return new Fault(
        status.find() ? answered(Integer.parseInt(status.group(1))) : Words.headline(message, 200));
  }

  private static String answered(int code) {
    if (code == 401 || code == 403) {
      return "it refused access (HTTP "
          + code
          + "). Belay cannot sign in with OAuth, so put a valid token in its \"headers\"";
    }
    return "it answered with HTTP "
        + code
        + switch (code / 100) {
          case 3 -> ", a redirect, which Belay does not follow";
          case 5 -> ", a server error";
          default -> ". Check its \"url\" and \"type\"";
        };
  }
}
