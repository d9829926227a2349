package belay.app.ui.jobs;

import belay.core.protocol.Line;
import belay.core.protocol.Reply.NumberedLine;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.fxmisc.richtext.model.ReadOnlyStyledDocumentBuilder;
import org.fxmisc.richtext.model.StyledSegment;
import org.fxmisc.richtext.util.UndoUtils;

/** A page of a log, in its colours. It is addressed by the log's own line numbers. */
final class LogText extends StyleClassedTextArea {
  private record Spot(long line, int column) {}

  private List<NumberedLine> lines = List.of();

  LogText() {
    setEditable(false);
    setWrapText(true);
    setAutoScrollOnDragDesired(true);
    setUndoManager(UndoUtils.noOpUndoManager());
  }

  /** Returns whether anything changed. As much of the selection as the page holds is kept. */
  boolean show(List<NumberedLine> page) {
    if (page.equals(lines)) {
      return false;
    }
    Spot anchor = spot(getAnchor());
    Spot caret = spot(getCaretPosition());
    lines = page;
    var document =
        new ReadOnlyStyledDocumentBuilder<Collection<String>, String, Collection<String>>(
            getSegOps(), List.of());
    page.forEach(line -> document.addParagraph(segments(line.line())));
    if (page.isEmpty()) {
      clear();
    } else {
      replace(0, getLength(), document.build());
      selectRange(offset(anchor), offset(caret));
    }
    return true;
  }

  private static List<StyledSegment<String, Collection<String>>> segments(Line line) {
    List<Line.Span> spans =
        line.spans().isEmpty()
            ? List.of(new Line.Span("", Line.Colour.DEFAULT, false))
            : line.spans();
    return spans.stream().map(LogText::segment).toList();
  }

  private static StyledSegment<String, Collection<String>> segment(Line.Span span) {
    String colour = span.colour().name().toLowerCase(Locale.ROOT);
    return new StyledSegment<>(
        span.text(), List.of("ansi", colour, span.bold() ? "bold" : "plain"));
  }

  boolean holds(long line) {
    return !lines.isEmpty()
        && lines.getFirst().number() <= line
        && line <= lines.getLast().number();
  }

  void scrollTo(long line) {
    showParagraphAtTop(index(line));
  }

  void scrollToEnd() {
    showParagraphAtBottom(getParagraphs().size() - 1);
  }

  /** The lines that are at least partly in sight. */
  List<NumberedLine> inSight() {
    if (lines.isEmpty()) {
      return List.of();
    }
    layout();
    return getVisibleParagraphs().isEmpty()
        ? List.of()
        : lines.subList(firstVisibleParToAllParIndex(), lastVisibleParToAllParIndex() + 1);
  }

  /** Selects a match, or its whole line if it lies beyond the part that is shown. */
  void select(LogSearch.Hit hit) {
    int index = index(hit.line());
    int anyCase = Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    Matcher match = Pattern.compile(hit.text(), anyCase).matcher(getText(index));
    if (match.find()) {
      // Without the first step, RichTextFX paints the selection up to the end of the line.
      moveTo(index, match.start());
      moveTo(index, match.end(), SelectionPolicy.ADJUST);
    } else {
      selectRange(index, 0, index, getParagraphLength(index));
    }
  }

  private Spot spot(int offset) {
    Position position = offsetToPosition(offset, Bias.Forward);
    return new Spot(
        lines.isEmpty() ? 0 : lines.get(position.getMajor()).number(), position.getMinor());
  }

  private int offset(Spot spot) {
    if (!holds(spot.line())) {
      return spot.line() < lines.getFirst().number() ? 0 : getLength();
    }
    int index = index(spot.line());
    return getAbsolutePosition(index, Math.min(spot.column(), getParagraphLength(index)));
  }

  private int index(long line) {
    return (int) Math.max(0, lines.stream().takeWhile(it -> it.number() <= line).count() - 1);
  }
}
