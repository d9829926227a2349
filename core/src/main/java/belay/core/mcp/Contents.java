package belay.core.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.job.Task;
import belay.core.model.Picture;
import belay.core.protocol.Words;
import belay.core.tool.PictureFile;
import belay.core.tool.Result;
import java.util.Base64;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A tool's result as text and at most one picture. What a model cannot take is named. */
final class Contents {
  private final StringJoiner text = new StringJoiner("\n");
  private @Nullable Picture picture;
  private boolean hasText;

  private Contents() {}

  static Task.Result of(JsonNode result) {
    var contents = new Contents();
    result.path("content").forEach(piece -> contents.text.add(contents.describe(piece)));
    // Servers are asked to repeat the structured result as text, and most do.
    if (!contents.hasText && result.hasNonNull("structuredContent")) {
      contents.text.add(result.get("structuredContent").toPrettyString());
    }
    boolean failed = result.path("isError").asBoolean(false);
    return new Task.Result((failed ? "Error: " : "") + contents.text, failed, contents.picture);
  }

  private String describe(JsonNode piece) {
    String type = field(piece, "type");
    JsonNode resource = piece.path("resource");
    hasText |= type.equals("text");
    return switch (type) {
      case "text" -> field(piece, "text");
      case "image", "audio" -> binary(piece, "data");
      case "resource" ->
          "[Resource %s]\n%s"
              .formatted(
                  field(resource, "uri"),
                  resource.has("text") ? field(resource, "text") : binary(resource, "blob"));
      case "resource_link" ->
          "[Link to the resource %s: %s] %s"
              .formatted(field(piece, "name"), field(piece, "uri"), field(piece, "description"))
              .strip();
      default -> "[Content of the type \"" + type + "\", which Belay cannot pass on]";
    };
  }

  private String binary(JsonNode holder, String data) {
    byte[] bytes;
    try {
      bytes = Base64.getMimeDecoder().decode(field(holder, data));
    } catch (IllegalArgumentException _) {
      return "[Damaged data]";
    }
    String type = field(holder, "mimeType");
    Optional<Result> image = PictureFile.of(bytes);
    if (image.isEmpty()) {
      return type.startsWith("text/")
          ? new String(bytes, UTF_8)
          : "[%s of %s, which Belay cannot pass on]"
              .formatted(Words.size(bytes.length), type.isEmpty() ? "data" : type);
    }
    if (picture != null) {
      return "[Another image, left out: a result shows only one]";
    }
    picture = image.get().picture();
    return picture == null ? "[Left out: " + image.get().summary() + "]" : image.get().text();
  }

  private static String field(JsonNode node, String name) {
    return node.path(name).asString("");
  }
}
