package belay.core.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A model's regular expression, which may be one that would take years. */
public record Regex(Pattern pattern) {
  private static final long STEPS_PER_CHARACTER = 2_000;
  private static final long STEPS_ANYWAY = 5_000_000;

  /** The pattern backtracks too much for this text. */
  public static final class TooSlow extends RuntimeException {
    TooSlow() {
      super("The pattern backtracks too much on this output. Use a simpler one.");
    }
  }

  public static Regex of(String regex) {
    // A leading .* finds nothing more, and takes quadratic time on a line that does not match.
    return new Regex(
        Pattern.compile(regex.replaceFirst("^\\.\\*\\??(?![+{*?])", ""), Pattern.MULTILINE));
  }

  /** Where the first match begins, or -1. */
  public int indexIn(String text) {
    try {
      Matcher matcher = pattern.matcher(new Metered(text));
      return matcher.find() ? matcher.start() : -1;
    } catch (StackOverflowError _) {
      throw new TooSlow();
    }
  }

  private static final class Metered implements CharSequence {
    private final String text;
    private long stepsLeft;

    Metered(String text) {
      this.text = text;
      this.stepsLeft = STEPS_ANYWAY + Math.min(text.length(), 250_000) * STEPS_PER_CHARACTER;
    }

    @Override
    public char charAt(int index) {
      if (--stepsLeft < 0) {
        throw new TooSlow();
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
