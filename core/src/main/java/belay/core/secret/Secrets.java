package belay.core.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.core.io.JsonStringEncoder;

/** The provider keys that Belay knows of, and the secrets of MCP servers. */
public final class Secrets {
  /** What a model and a transcript get in a key's place. */
  public static final String HIDDEN = "[key hidden by Belay]";

  private static final Set<String> VARIABLES = Set.of("OPENAI_API_KEY", "ANTHROPIC_API_KEY");

  /** Shorter ones are local servers' placeholders, such as "ollama", and occur in honest text. */
  private static final int SHORTEST = 12;

  private final CopyOnWriteArrayList<String> keys = new CopyOnWriteArrayList<>();
  private final CopyOnWriteArrayList<String> hidden = new CopyOnWriteArrayList<>();
  private final CopyOnWriteArrayList<String> escaped = new CopyOnWriteArrayList<>();
  private final List<String> variables = new CopyOnWriteArrayList<>(VARIABLES);

  public void add(String key) {
    if (key.strip().length() >= SHORTEST) {
      keys.addIfAbsent(key.strip());
      conceal(key.strip());
    }
  }

  /** Keeps a secret out of logs, but not from commands: the user's own tools may need it. */
  public void conceal(String secret) {
    hidden.addIfAbsent(secret);
    var inJson = new StringBuilder();
    JsonStringEncoder.getInstance().quoteAsString(secret, inJson);
    escaped.addIfAbsent(inJson.toString());
  }

  /** Takes note of a variable that holds a key, whatever its value. */
  public void addVariable(String name) {
    variables.add(name.toUpperCase(Locale.ROOT));
  }

  /** Takes note of the keys in the usual variables. */
  public void addFrom(Map<String, String> environment) {
    VARIABLES.forEach(name -> add(environment.getOrDefault(name, "")));
  }

  public String hide(String text) {
    return hide(text, hidden);
  }

  /** There a quotation mark or a backslash in a secret has another spelling. */
  public String hideInJson(String json) {
    return hide(json, escaped);
  }

  private static String hide(String text, List<String> secrets) {
    String rest = text;
    for (String secret : secrets) {
      rest = rest.replace(secret, HIDDEN);
    }
    return rest;
  }

  /** Whether a command must not be given this variable. */
  public boolean isKey(String name, String value) {
    return variables.contains(name.toUpperCase(Locale.ROOT))
        || keys.stream().anyMatch(value::contains);
  }

  /** Hides the keys in one stream of bytes. */
  public Mask mask() {
    return new Mask(hidden.stream().map(key -> key.getBytes(UTF_8)).toList());
  }
}
