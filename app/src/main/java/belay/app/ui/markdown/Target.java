package belay.app.ui.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a stretch of text may lead. */
public sealed interface Target {
  /** An http(s) address. */
  record Web(String address) implements Target {}

  /** Only what the text claims: there may be no such file. Lines count from 1. */
  record File(String name, int line) implements Target {
    private static final int LONGEST = 400;
    private static final Pattern LINE =
        Pattern.compile("(?::|#L)(\\d{1,9})(?:[:C]\\d+)?(?:[-–]L?\\d+(?:C\\d+)?)?$");

    /** Reads "a.py", "a.py:12", "a.py:12:4", "a.py:12-20" or "a.py#L12". */
    static @Nullable File of(String text) {
      if (text.isBlank() || text.length() > LONGEST) {
        return null;
      }
      Matcher line = LINE.matcher(text);
      return line.find()
          ? new File(text.substring(0, line.start()), Math.max(1, Integer.parseInt(line.group(1))))
          : new File(text, 1);
    }

    /** Reads the destination of a link, which may be written as a URL. */
    static @Nullable File linked(String destination) {
      String path = destination.replaceFirst("(?i)^file://(/(?=[a-z]:))?", "");
      try {
        return of(URLDecoder.decode(path.replace("+", "%2B"), UTF_8));
      } catch (IllegalArgumentException _) {
        return of(path);
      }
    }
  }
}
