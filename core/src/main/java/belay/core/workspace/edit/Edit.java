package belay.core.workspace.edit;

import belay.core.workspace.edit.Folded.Span;
import belay.core.workspace.text.Lines;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One replacement in a file's text. Models never see line ends, so any kind matches any other, and
 * new lines end as their neighbours do.
 *
 * @param oldText not empty
 * @param all whether every exact occurrence is meant
 */
public record Edit(String oldText, String newText, boolean all) {
  private static final Pattern LONE_RETURN = Pattern.compile("\r(?!\n)");

  /** For what an edit adds, so that a large file's text is not copied into one twice its size. */
  private static final int ROOM = 64 * 1024;

  /** The file's new text. A near match differed in blanks or quotes. */
  public record Applied(String text, int places, boolean near) {}

  /** A whole new text for a file. One that has carriage returns is taken to mean its line ends. */
  public static String rewrite(String file, String content) {
    return content.contains("\r") || !file.contains("\r")
        ? content
        : replace(
            file, List.of(new Span(0, file.length())), new Splice(file, content), Splice.LITERAL);
  }

  public Applied applyTo(String file) throws Mismatch {
    Folded old = Folded.lineEnds(oldText);
    List<Span> spans =
        Folded.lineEnds(file).find(old, !all, all ? Integer.MAX_VALUE : Mismatch.PLACES_SHOWN + 1);
    if (spans.isEmpty()) {
      return applyNear(file);
    }
    if (spans.size() > 1 && !all) {
      throw Mismatch.ambiguous(
          "old_text occurs more than once. Add lines around it, or set all.", file, spans);
    }
    if (old.text().equals(Folded.lineEnds(newText).text()) || LONE_RETURN.matcher(oldText).find()) {
      return applyToLineEnds(file);
    }
    return new Applied(
        replace(file, spans, new Splice(oldText, newText), Splice.LITERAL), spans.size(), false);
  }

  /** Here each line end matches only its own kind, and the LF of a CRLF is none. */
  private Applied applyToLineEnds(String file) {
    Matcher exact =
        Pattern.compile((oldText.startsWith("\n") ? "(?<!\r)" : "") + Pattern.quote(oldText))
            .matcher(file);
    int places = (int) exact.results().count();
    return new Applied(exact.replaceAll(Matcher.quoteReplacement(newText)), places, false);
  }

  private Applied applyNear(String file) throws Mismatch {
    Folded old = Folded.loosely(oldText);
    List<Span> spans =
        old.text().isBlank()
            ? List.of()
            : Folded.loosely(file).find(old, true, Integer.MAX_VALUE).stream()
                .flatMap(span -> withBlanks(file, span).stream())
                .limit(Mismatch.PLACES_SHOWN + 1)
                .toList();
    if (spans.isEmpty()) {
      throw Mismatch.missing(file, oldText);
    }
    if (spans.size() > 1) {
      throw Mismatch.ambiguous(
          "old_text is not in the file exactly, and nearly so more than once. Copy it exactly.",
          file,
          spans);
    }
    NearStyle style =
        NearStyle.of(file, spans.getFirst(), this)
            .orElseThrow(() -> Mismatch.misindented(file, spans.getFirst()));
    return new Applied(replace(file, spans, new Splice(oldText, newText), style), 1, true);
  }

  /**
   * Takes in the blanks around a near match. None if the old text has a blank at an edge where the
   * file goes on with a word, or is indented where the file is in the middle of a line.
   */
  private Optional<Span> withBlanks(String file, Span span) {
    int start = Folded.blanksStart(file, span.start());
    int end = Folded.blanksEnd(file, span.end());
    boolean before = Folded.isBlank(oldText.charAt(0));
    boolean after = Folded.isBlank(oldText.charAt(oldText.length() - 1));
    boolean startsLine = Folded.startsLine(file, start);
    boolean oneSpace = Indentation.of(oldText).equals(" ");
    boolean bounded =
        (!before
                || startsLine
                || (oneSpace && start < span.start())
                || Folded.endsLine(file, start))
            && (!after
                || Folded.endsLine(file, end)
                || end > span.end()
                || Folded.startsLine(file, end));
    boolean indented = startsLine && !Lines.isEnd(oldText.charAt(0));
    return Optional.of(
            new Span(before || indented ? start : span.start(), after ? end : span.end()))
        .filter(_ -> bounded);
  }

  private static String replace(String file, List<Span> spans, Splice splice, Splice.Style style) {
    var text = new StringBuilder(file.length() + ROOM);
    int done = 0;
    int lineEnd = -1;
    String lastEnd = "";
    for (Span span : spans) {
      // The end of the line that has the match's last character.
      if (lineEnd < span.end() - 1) {
        lineEnd = span.end() - 1;
        while (!Folded.endsLine(file, lineEnd)) {
          lineEnd++;
        }
        lastEnd = lineEndAt(file, lineEnd);
      }
      text.append(file, done, span.start())
          .append(splice.over(file.substring(span.start(), span.end()), lastEnd, style));
      done = span.end();
    }
    return text.append(file, done, file.length()).toString();
  }

  /** A last line without an end goes by the line before it. */
  private static String lineEndAt(String file, int position) {
    int at = position;
    while (at > 0 && (at == file.length() || !Lines.isEnd(file.charAt(at)))) {
      at--;
    }
    return file.startsWith("\r\n", at)
        ? "\r\n"
        : Lines.end(file.substring(Math.max(0, at - 1), at + 1));
  }
}
