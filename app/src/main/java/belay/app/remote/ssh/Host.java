package belay.app.remote.ssh;

import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the user calls a machine: an alias or {@code user@name}, perhaps with a port. */
public record Host(String name) {
  /** SSH puts the name into a ProxyCommand as it is, so it may hold nothing that a shell reads. */
  private static final String WORD = "[\\p{L}\\p{N}_][\\p{L}\\p{N}_.+-]*";

  private static final Pattern FORM =
      Pattern.compile(
          "(?<user>(?:W@){0,2})(?:(?:(?<word>W)|\\[(?<address>[\\p{XDigit}:.]+)])(?::(?<port>\\d{1,5}))?|(?<bare>[\\p{XDigit}.]*:[\\p{XDigit}.]*:[\\p{XDigit}:.]*))"
              .replace("W", WORD));

  public Host {
    if (!isValid(name)) {
      throw new Refusal(
          "“"
              + Words.headline(name, 80)
              + "” is not a host. Give a name from your SSH config, or user@host, or user@host:port.");
    }
  }

  /** Forgives what comes along when a command or an address is pasted. */
  public static Host typed(String text) {
    return new Host(text.strip().replaceFirst("^ssh(\\s+|://)", ""));
  }

  static boolean isValid(String name) {
    return FORM.matcher(name).matches();
  }

  /** The last arguments before the command. */
  List<String> arguments() {
    Matcher parts = FORM.matcher(name);
    var _ = parts.matches();
    String machine =
        Stream.of("word", "address", "bare")
            .map(parts::group)
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
    String port = parts.group("port");
    String destination = parts.group("user") + machine;
    return port == null ? List.of("--", destination) : List.of("-p", port, "--", destination);
  }

  @Override
  public String toString() {
    return name;
  }
}
