package belay.core.protocol;

import belay.core.model.Usage;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Quantities as results, the window and the command line all write them. */
public final class Words {
  private static final int NAMED = 5;

  private Words() {}

  /** "12s", "2m 14s" or "3h 5m". */
  public static String age(Duration age) {
    if (age.toHours() > 0) {
      return age.toHours() + "h " + age.toMinutesPart() + "m";
    }
    return (age.toMinutes() > 0 ? age.toMinutes() + "m " : "") + age.toSecondsPart() + "s";
  }

  /** "310 bytes", "410 MB" or "1.2 GB". */
  public static String size(long bytes) {
    if (bytes < 1000) {
      return count(bytes, "byte");
    }
    double amount = bytes / 1000.0;
    int unit = 0;
    while (amount >= 999.5 && unit < 3) {
      amount /= 1000;
      unit++;
    }
    return String.format(
        Locale.ROOT, amount < 9.95 ? "%.1f %cB" : "%.0f %cB", amount, "kMGT".charAt(unit));
  }

  /** "1 line" or "212 lines". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  public static String processes(int count) {
    return count + (count == 1 ? " process" : " processes");
  }

  /** "a, b, c, d, e and 3 more". */
  public static String some(List<String> names) {
    return some(names, NAMED);
  }

  public static String some(List<String> names, int most) {
    String first = String.join(", ", names.subList(0, Math.min(names.size(), most)));
    return names.size() > most ? first + " and " + (names.size() - most) + " more" : first;
  }

  /** The first line of a text, cut to a length, with an ellipsis if there was more. */
  public static String headline(String text, int length) {
    String whole = text.strip();
    String line = whole.lines().findFirst().orElse("");
    if (line.codePointCount(0, line.length()) > length) {
      line = line.substring(0, line.offsetByCodePoints(0, length));
    }
    return line.equals(whole) ? line : line.stripTrailing() + "…";
  }

  /** "950", "12.4k" or "1.2M". */
  public static String tokens(long count) {
    if (count < 1000) {
      return Long.toString(count);
    }
    boolean millions = count >= 999_950;
    return String.format(Locale.ROOT, "%.1f", count / (millions ? 1e6 : 1e3)).replace(".0", "")
        + (millions ? "M" : "k");
  }

  /** "$1.25", or "$0.0042" for less than a cent. */
  public static String dollars(double cost) {
    return String.format(Locale.ROOT, cost > 0 && cost < 0.01 ? "$%.4f" : "$%.2f", cost);
  }

  /** "12.4k tokens in (9k cached), 310 out, $0.04". */
  public static String usage(Usage usage) {
    return tokens(usage.input())
        + " tokens in"
        + (usage.cached() == 0 ? "" : " (" + tokens(usage.cached()) + " cached)")
        + ", "
        + tokens(usage.output())
        + " out"
        + (usage.cost() == null ? "" : ", " + dollars(usage.cost()));
  }
}
