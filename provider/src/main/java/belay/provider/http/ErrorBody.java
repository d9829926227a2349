package belay.provider.http;

import belay.core.protocol.Json;
import belay.provider.http.Fault.Kind;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads a server's complaint, in any of the shapes that servers give it. */
public final class ErrorBody {
  private record Marker(Kind kind, Pattern pattern) {
    Marker(Kind kind, String... phrases) {
      this(kind, Pattern.compile(String.join("|", phrases), Pattern.CASE_INSENSITIVE));
    }
  }

  /** Words outrank the status, which differs from server to server. The first match wins. */
  private static final List<Marker> MARKERS =
      List.of(
          // This one quotes the model, whose words may be any of those below.
          new Marker(Kind.BAD_CALL, "tool_use_failed", "output_parse_failed"),
          new Marker(Kind.OVER_ALLOWANCE, "request too large.{0,300}tokens per min"),
          new Marker(
              Kind.OVERFLOW,
              "context_length_exceeded",
              "exceed_context_size_error",
              "exceeds the context window",
              "exceeds the available context size",
              "exceed context limit",
              "prompt is too long",
              "maximum context length is",
              "input token count.{0,40}exceeds the maximum",
              "too large for model with",
              "reduce the length of the messages",
              "(greater|longer) than the context length"),
          new Marker(
              Kind.NO_CREDIT,
              "insufficient_quota",
              "spend limit",
              "credit balance",
              "specified (workspace )?API usage limits"),
          new Marker(
              Kind.KEY_REFUSED, "invalid_api_key", "api key not valid", "pass a valid api key"),
          new Marker(Kind.CANNOT_REASON, "encrypted content is not supported"),
          new Marker(
              Kind.REASONING_REFUSED,
              "invalid.{0,3}signature.{0,20}thinking",
              "thinking.{0,40}cannot be modified",
              "thought.signature",
              "encrypted.content",
              "item.{0,20}rs_\\w+",
              "prefix_mismatch"),
          new Marker(Kind.PICTURE_REFUSED, "\\bimages?(\\b|_url)", "multimodal"),
          new Marker(
              Kind.NO_EFFORT,
              "reasoning.effort",
              "effort parameter",
              "reasoning summaries",
              "thinking.type",
              "adaptive thinking",
              "not support thinking"),
          new Marker(Kind.OUTPUT_LIMIT, "max_tokens.{0,40}(>|greater|less than|too large)"),
          new Marker(
              Kind.NO_TOOLS,
              "does not support tools",
              "requires --jinja",
              "that support tool use",
              "enable-auto-tool-choice"),
          new Marker(
              Kind.UNKNOWN_MODEL,
              "model_not_found",
              "(invalid|unknown|not a valid) model",
              "\\bmodel.{0,120}(not found|not exist)"),
          new Marker(Kind.WRONG_URL, "unexpected endpoint"));

  /** Words that a rate limit may mention in passing. */
  private static final Set<Kind> ABOUT_CONTENT =
      Set.of(Kind.PICTURE_REFUSED, Kind.NO_EFFORT, Kind.OUTPUT_LIMIT);

  private static final Pattern WINDOW =
      Pattern.compile(
          "(?:\"n_ctx\": ?|maximum context length is |tokens > |tokens allowed \\(|model with )([1-9]\\d{2,8})");

  private ErrorBody() {}

  /** The status is 200 for an error inside a stream. */
  public static Fault fault(int status, String body) {
    boolean page = body.stripLeading().startsWith("<");
    String text = page ? "" : body;
    JsonNode tree = Json.tree(text);
    int code =
        status == 200
            ? tree.path("error").path("code").asInt(tree.path("code").asInt(status))
            : status;
    Kind kind =
        MARKERS.stream()
            .filter(marker -> marker.pattern.matcher(text).find())
            .filter(marker -> code != 429 || !ABOUT_CONTENT.contains(marker.kind))
            .map(Marker::kind)
            .findFirst()
            .orElse(code == 200 && text.contains("invalid_") ? Kind.REJECTED : byStatus(code));
    String words = page ? "a web page" : tree.isMissingNode() ? text.strip() : words(tree);
    String heading = code == 200 ? "" : "HTTP " + code;
    var window = WINDOW.matcher(text);
    return new Fault(
        kind,
        heading + (heading.isEmpty() || words.isEmpty() ? "" : ": ") + words,
        window.find() ? Integer.valueOf(window.group(1)) : null);
  }

  /** Whether a body that came with a 200 is an error all the same. */
  static boolean isError(String body) {
    return !Json.tree(body).findPath("error").isMissingNode();
  }

  private static Kind byStatus(int status) {
    return switch (status) {
      case 401, 403 -> Kind.KEY_REFUSED;
      case 402 -> Kind.NO_CREDIT;
      case 404, 405, 501 -> Kind.WRONG_URL;
      case 407 -> Kind.PROXY_REFUSED;
      case 413 -> Kind.TOO_LARGE;
      case 429 -> Kind.RATE_LIMITED;
      case 200, 408, 409 -> Kind.SERVER_ERROR;
      default -> status >= 500 ? Kind.SERVER_ERROR : Kind.REJECTED;
    };
  }

  /** Descends to the innermost message: gateways wrap the one that names the cause. */
  private static String words(JsonNode node) {
    if (node.isString()) {
      JsonNode wrapped = Json.tree(node.asString());
      return wrapped.isContainer() ? words(wrapped) : node.asString();
    }
    return Stream.of("/0", "/error", "/metadata/raw", "/message", "/detail")
        .map(node::at)
        .filter(part -> part.isString() || part.isContainer())
        .findFirst()
        .map(ErrorBody::words)
        .orElseGet(node::toString);
  }
}
