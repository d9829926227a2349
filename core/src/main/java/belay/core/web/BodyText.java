package belay.core.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import belay.core.model.Web;
import belay.core.workspace.text.Encoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** Makes text of what a server sent, or refuses it as binary. */
final class BodyText {
  private static final Pattern BINARY =
      Pattern.compile("(image|audio|video|font)/(?!svg).*|application/(pdf|zip|gzip|wasm)");
  private static final Pattern MARKUP = Pattern.compile("(?i)\\s*<(!doctype html|html)");

  private static final int HEAD_BYTES = 5000;

  /** Parsing repeats each unclosed tag in every paragraph, so a small page can fill the memory. */
  private static final int MOST_ELEMENTS_AND_ATTRIBUTES = 500_000;

  private BodyText() {}

  /** Stops short once it is not wanted any more. */
  static Fetcher.Page page(Web.Content content, String url, BooleanSupplier wanted)
      throws IOException {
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
      return new Fetcher.Page(url, content.status(), text.replace("\r\n", "\n"), content.cut());
    }
    if (marked == Encoding.UNMARKED && content.charset() == null) {
      var head = new ByteArrayInputStream(bytes, 0, HEAD_BYTES);
      text = new String(bytes, Jsoup.parse(head, null, url).charset());
    }
    try (StreamParser parser = new StreamParser(Parser.htmlParser()).parse(text, url)) {
      Iterator<Element> elements = parser.iterator();
      int room = MOST_ELEMENTS_AND_ATTRIBUTES;
      while (room > 0 && wanted.getAsBoolean() && elements.hasNext()) {
        room -= 1 + elements.next().attributesSize();
      }
      String read = HtmlText.of(parser.document(), wanted);
      boolean cut = content.cut() || room <= 0 || read.length() > Fetcher.MOST_BYTES;
      return new Fetcher.Page(url, content.status(), read, cut);
    }
  }
}
