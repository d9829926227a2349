package belay.app.ui.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** The inside of a paragraph as lines of runs. HTML stays text, and an image is only a link. */
final class Inlines {
  private static final Pattern WEB = Pattern.compile("(?i)https?://\\S+");
  private static final Pattern BARE =
      Pattern.compile("(?i)https?://[^\\s<>]*[^\\s<>.,;:!?'\")\\]]");

  private final List<List<Run>> lines = new ArrayList<>();

  private Inlines() {
    lines.add(new ArrayList<>());
  }

  static List<List<Run>> of(Node parent) {
    Inlines inlines = new Inlines();
    inlines.children(parent, Run.PLAIN);
    return inlines.lines;
  }

  private void children(Node parent, Run style) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      switch (node) {
        case Text text -> words(text.getLiteral(), style);
        case Code code -> code(code.getLiteral(), style.as(Run.Style.CODE));
        case HtmlInline html -> add(style, html.getLiteral());
        case Emphasis _ -> children(node, style.as(Run.Style.ITALIC));
        case StrongEmphasis _ -> children(node, style.as(Run.Style.BOLD));
        case Strikethrough _ -> children(node, style.as(Run.Style.STRUCK));
        case Link link -> link(link, link.getDestination(), style);
        case Image image -> link(image, image.getDestination(), style);
        case SoftLineBreak _, HardLineBreak _ -> lines.add(new ArrayList<>());
        default -> children(node, style);
      }
    }
  }

  /** Code with spaces in it is hardly a file's name, unless it has a folder too. */
  private void code(String text, Run style) {
    if (style.target() != null || (text.contains(" ") && !text.contains("/"))) {
      add(style, text);
    } else {
      add(
          style.leadingTo(
              WEB.matcher(text).matches() ? new Target.Web(text) : Target.File.of(text)),
          text);
    }
  }

  private void link(Node node, String address, Run style) {
    Run linked =
        style.leadingTo(
            WEB.matcher(address).matches() ? new Target.Web(address) : Target.File.linked(address));
    if (node.getFirstChild() == null) {
      add(linked, address);
    }
    children(node, linked);
  }

  private void words(String text, Run style) {
    if (style.target() != null || !text.contains("://")) {
      add(style, text);
      return;
    }
    int from = 0;
    Matcher address = BARE.matcher(text);
    while (address.find()) {
      add(style, text.substring(from, address.start()));
      add(style.leadingTo(new Target.Web(address.group())), address.group());
      from = address.end();
    }
    add(style, text.substring(from));
  }

  private void add(Run style, String text) {
    if (!text.isEmpty()) {
      lines.getLast().add(style.saying(text));
    }
  }
}
