package belay.core.web;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/**
 * Writes what a reader would see of a page, with its headings, links, lists and code in Markdown.
 */
final class HtmlText implements NodeFilter {
  private static final Set<String> UNSEEN =
      Set.of("script", "style", "template", "svg", "iframe", "select", "nav", "dialog");
  private static final int LONGEST_LINK = 2000;
  private static final int DEEPEST_INDENT = 8;

  private final BooleanSupplier wanted;
  private final StringBuilder out = new StringBuilder();

  /** For each open list, the number of its next item; negative for one with bullets. */
  private final Deque<Integer> lists = new ArrayDeque<>();

  /** Line ends and marks that are written only if some text follows them. */
  private int breaks;

  private String marks = "";
  private boolean bracket;
  private boolean space;

  private HtmlText(BooleanSupplier wanted) {
    this.wanted = wanted;
  }

  static String of(Document page, BooleanSupplier wanted) {
    if (page.baseUri().length() > LONGEST_LINK) {
      page.setBaseUri("");
    }
    Element main = page.selectFirst("main:not([hidden]), [role=main]");
    var text = new HtmlText(wanted);
    (main != null && main.hasText() ? main : page.body()).filter(text);
    String body = text.out.toString();
    return page.title().isEmpty() || body.startsWith("# ")
        ? body
        : ("# " + page.title() + "\n\n" + body).strip();
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (out.length() > Fetcher.MOST_BYTES || !wanted.getAsBoolean()) {
      return FilterResult.STOP;
    }
    if (node instanceof TextNode text) {
      words(text.getWholeText());
    }
    return node instanceof Element element && !open(element)
        ? FilterResult.SKIP_ENTIRELY
        : FilterResult.CONTINUE;
  }

  /** Returns whether what is in the element is still to be written. */
  private boolean open(Element element) {
    String name = element.normalName();
    if (UNSEEN.contains(name) || element.hasAttr("hidden")) {
      return false;
    }
    part(element);
    switch (name) {
      case "h1", "h2", "h3", "h4", "h5", "h6" -> marks += "#".repeat(name.charAt(1) - '0') + " ";
      case "ul" -> lists.push(-1);
      case "ol" ->
          lists.push(
              element.attr("start").matches("\\d{1,6}")
                  ? Integer.parseInt(element.attr("start"))
                  : 1);
      case "li" -> marks = item();
      case "td", "th" -> words(element.previousElementSibling() == null ? "| " : " ");
      case "img" -> words(element.attr("alt"));
      case "a" -> bracket = !link(element).isEmpty();
      case "code" -> {
        write("`" + element.text() + "`");
        return false;
      }
      case "pre" -> {
        code(element);
        return false;
      }
      default -> {}
    }
    return true;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      switch (element.normalName()) {
        case "ul", "ol" -> lists.pop();
        case "td", "th" -> {
          breaks = 0;
          words(" |");
        }
        case "li", "h1", "h2", "h3", "h4", "h5", "h6" -> marks = "";
        case "a" -> endLink(link(element));
        default -> {}
      }
      part(element);
    }
    return FilterResult.CONTINUE;
  }

  /** Asks for the line ends that set an element off. A table's row stays on one line. */
  private void part(Element element) {
    int ends =
        switch (element.normalName()) {
          case "td", "th", "a", "code" -> 0;
          case "li", "tr", "br", "dt", "dd", "div" -> 1;
          default -> !element.isBlock() ? 0 : lists.isEmpty() ? 2 : 1;
        };
    Element parent = element.parent();
    if (ends > 0 && parent != null && (parent.nameIs("td") || parent.nameIs("th"))) {
      space = true;
    } else {
      breaks = Math.max(breaks, ends);
    }
  }

  private String item() {
    int number = lists.isEmpty() ? -1 : lists.peek();
    if (number >= 0) {
      lists.pop();
      lists.push(number + 1);
    }
    return "  ".repeat(Math.clamp(lists.size() - 1L, 0, DEEPEST_INDENT))
        + (number < 0 ? "- " : number + ". ");
  }

  /** Empty unless it leads to another page. */
  private static String link(Element anchor) {
    String href = anchor.attr("href");
    String url = href.startsWith("#") || href.length() > LONGEST_LINK ? "" : anchor.absUrl("href");
    return url.startsWith("http") && url.length() <= LONGEST_LINK ? url : "";
  }

  private void endLink(String url) {
    if (!url.isEmpty() && !bracket) {
      out.append("](").append(url).append(')');
    }
    bracket = false;
  }

  private void code(Element block) {
    String code = block.wholeText().stripTrailing();
    String fence = code.contains("```") ? "~~~~" : "```";
    write(fence + "\n" + code.replace("\r\n", "\n") + "\n" + fence);
    breaks = 2;
  }

  private void words(String text) {
    String plain = text.replaceAll("[\\s\u00a0]+", " ");
    space |= plain.startsWith(" ");
    if (!plain.isBlank()) {
      write(plain.strip());
      space = plain.endsWith(" ");
    }
  }

  private void write(String text) {
    if (!out.isEmpty()) {
      out.append(breaks > 0 ? "\n".repeat(breaks) : space ? " " : "");
    }
    out.append(marks).append(bracket ? "[" : "").append(text);
    bracket = false;
    breaks = 0;
    marks = "";
    space = false;
  }
}
