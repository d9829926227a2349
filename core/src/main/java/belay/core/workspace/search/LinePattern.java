package belay.core.workspace.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.model.Cancellation;
import belay.core.text.Regex;
import belay.core.workspace.text.Blocks;
import belay.core.workspace.text.Bytes;
import belay.core.workspace.text.Lines;
import belay.core.workspace.text.RawBytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A regular expression for lines. Java's matcher sees only those that pass a quick sieve. */
public final class LinePattern {
  /** A line that matches, or the part of a long one around its first match. */
  public record Hit(long number, String text) {}

  private static final int LONGEST_SHOWN = 300;

  /** Java would take these, which grep has taught models, for sets of letters. */
  private static final Pattern POSIX_CLASS =
      Pattern.compile(
          "\\[:(alnum|alpha|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit):]");

  private final Regex search;
  private final Sieve sieve;
  private final int shortest;

  public LinePattern(Regex regex) {
    Pattern pattern = compile(regex.pattern().pattern());
    search = new Regex(pattern);
    Clue clue = Clues.to(pattern);
    sieve = new Sieve(clue);
    shortest = clue.shortest();
  }

  static Pattern compile(String regex) {
    boolean ascii = regex.chars().allMatch(c -> c < 128);
    return Pattern.compile(
        POSIX_CLASS.matcher(regex).replaceAll("\\\\p{Is$1}"),
        Pattern.UNIX_LINES | (ascii ? 0 : Pattern.UNICODE_CASE));
  }

  /**
   * The first so many hits, or fewer on cancellation.
   *
   * @throws Regex.TooSlow if the pattern backtracks too much on a line
   */
  List<Hit> hits(Blocks file, int most, Cancellation cancellation) throws IOException {
    List<Hit> hits = new ArrayList<>();
    long number = 1;
    while (hits.size() < most && !cancellation.isCancelled() && file.next()) {
      byte[] bytes = file.bytes();
      int counted = Blocks.START;
      int at = sieve.find(bytes, Blocks.START, file.end());
      while (at >= 0 && hits.size() < most && !cancellation.isCancelled()) {
        int start = Bytes.lineStart(bytes, at);
        int end = Bytes.lineEnd(bytes, start, file.end());
        int match =
            end - start < shortest
                ? -1
                : search.indexIn(new String(bytes, start, end - start, UTF_8));
        if (match >= 0) {
          number += Bytes.countLines(bytes, counted, start);
          counted = start;
          String line = RawBytes.decode(bytes, start, end);
          hits.add(new Hit(number, Lines.around(line, match, LONGEST_SHOWN)));
        }
        at = sieve.find(bytes, Bytes.nextLine(bytes, end, file.end()), file.end());
      }
      if (!file.isLast()) {
        number += Bytes.countLines(bytes, counted, file.end());
      }
    }
    return hits;
  }
}
