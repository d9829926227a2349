package belay.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps what models and commands wrote from steering a terminal, directly or through a pipe. */
final class Printable {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

  private static final char DELETE = 0x7f;

  private Printable() {}

  /** Shows each control character but line breaks and tabs as a symbol, such as ␛. */
  static String text(String text) {
    return CONTROL
        .matcher(text.replace("\r\n", "\n"))
        .replaceAll(found -> symbol(found.group().charAt(0)));
  }

  /** JSON leaves the upper control characters unescaped. Escaping them changes no value. */
  static String json(String json) {
    if (isAscii(json)) {
      return json;
    }
    return CONTROL
        .matcher(json)
        .replaceAll(
            found -> Matcher.quoteReplacement("\\u%04x".formatted((int) found.group().charAt(0))));
  }

  private static boolean isAscii(String json) {
    return json.getBytes(UTF_8).length == json.length() && json.indexOf(DELETE) < 0;
  }

  private static String symbol(char control) {
    return control < ' ' ? Character.toString('␀' + control) : "\uFFFD";
  }
}
