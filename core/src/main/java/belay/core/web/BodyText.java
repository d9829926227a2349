package belay.core.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import belay.core.model.Web;
import belay.core.workspace.text.Encoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/** Makes text of what a server sent, or refuses it as binary. */
final class BodyText {
  private static final Pattern BINARY =
      Pattern.compile("(image|audio|video|font)/(?!svg).*|application/(pdf|zip|gzip|wasm)");
  private static final Pattern MARKUP = Pattern.compile("(?i)\\s*<(!doctype html|html)");

  private BodyText() {}

  static String text(Web.Content content, String url) throws IOException {
    byte[] bytes = content.bytes();
    Encoding marked = Encoding.of(bytes, 0, bytes.length);
    String text =
        marked == Encoding.UNMARKED
            ? new String(bytes, requireNonNullElse(content.charset(), UTF_8))
            : marked.decode(bytes);
    if (BINARY.matcher(content.type()).matches() || text.indexOf('\0') >= 0) {
      throw new IOException(
          "It is not text"
              + (content.type().isEmpty() ? "" : ", but " + content.type())
              + ". Download it with a command if you need it.");
    }
    boolean html =
        content.type().isEmpty()
            ? MARKUP.matcher(text).lookingAt()
            : content.type().matches("text/html|application/xhtml\\+xml");
    if (!html) {
      return text.replace("\r\n", "\n");
    }
    String charset = content.charset() == null ? null : content.charset().name();
    return HtmlText.of(Jsoup.parse(new ByteArrayInputStream(bytes), charset, url));
  }
}
