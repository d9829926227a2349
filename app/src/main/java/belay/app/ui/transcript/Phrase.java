package belay.app.ui.transcript;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text to find as the search through all conversations does: whatever its gaps and emphasis. */
final class Phrase {
  private static final Pattern PIECE = Pattern.compile("(?s)[\\p{L}\\p{N}`*]+|\\s+|.");
  private static final String EMPHASIS = "(?:`|\\*\\*){0,3}+";

  /** Matching takes stack for each piece, so a longer text must match as it is. */
  private static final int LONGEST = 500;

  private Phrase() {}

  /** In any letter case. It never backtracks. */
  static Pattern pattern(String text) {
    String regex =
        text.length() > LONGEST
            ? Pattern.quote(text)
            : PIECE
                .matcher(text)
                .replaceAll(it -> Matcher.quoteReplacement(of(it.group(), it.start())));
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  private static String of(String piece, int at) {
    if (at == 0 || piece.startsWith("`") || piece.startsWith("*")) {
      return Pattern.quote(piece);
    }
    return EMPHASIS + (piece.matches("\\s+") ? "\\s++" : Pattern.quote(piece));
  }
}
