package belay.app.ui.state.chat;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a message names a file: {@code @src/Main.java}, or {@code @"my notes.txt"}. */
public final class Mentions {
  /** A mention that is being typed, from its "@" on. */
  public record Begun(int start, String letters) {}

  private static final int MOST = 50;
  private static final String AT = "(?<![^\\s(])@";

  /** Punctuation at its end belongs to the sentence. */
  private static final String PLAIN = "[^\\s\"]*[^\\s\".,;:!?)]";

  private static final Pattern WHOLE = Pattern.compile(AT + "(?:\"([^\"\\n]+)\"|(" + PLAIN + "))");
  private static final Pattern BEGUN = Pattern.compile(AT + "(?:\"([^\"\\n]*)|([^\\s\"]*))\\z");

  private Mentions() {}

  static Stream<String> in(String text) {
    return WHOLE.matcher(text).results().map(Mentions::path).distinct().limit(MOST);
  }

  /** The mention that the text ends in. */
  public static Optional<Begun> begun(String text) {
    Matcher mention = BEGUN.matcher(text);
    return mention.find()
        ? Optional.of(new Begun(mention.start(), path(mention)))
        : Optional.empty();
  }

  public static String of(String path) {
    return path.matches(PLAIN) ? "@" + path : "@\"" + path + "\"";
  }

  private static String path(MatchResult mention) {
    return mention.group(mention.group(1) != null ? 1 : 2);
  }
}
