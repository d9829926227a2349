package belay.core.guidance;

import belay.core.protocol.Words;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** The YAML at the top of a Markdown file, and the rest of that file. */
record FrontMatter(Map<?, ?> fields, String body) {
  private static final int LONGEST = 16_000;
  private static final Pattern FENCED = Pattern.compile("(?ms)\\A---[ \\t]*\\n(.*?)^---[ \\t]*$");
  private static final Pattern BEFORE_A_KEY = Pattern.compile("(?m)^(?=[\\w-]+:)");
  private static final Pattern ITEM = Pattern.compile("(^| )- ");

  /** The message says what is wrong with the file. */
  static FrontMatter of(String text) throws IOException {
    if (!text.startsWith("---")) {
      return new FrontMatter(Map.of(), text);
    }
    Matcher fenced = FENCED.matcher(text);
    if (!fenced.lookingAt()) {
      throw new IOException("its front matter has no closing ---");
    }
    if (fenced.end() > LONGEST) {
      throw new IOException("its front matter is longer than " + Words.size(LONGEST));
    }
    return new FrontMatter(fields(fenced.group(1)), text.substring(fenced.end()).strip());
  }

  /** Other agents take a value such as {@code Use when: …} for text, so people write that. */
  private static Map<?, ?> fields(String yaml) throws IOException {
    Optional<Map<?, ?>> strict = parse(yaml);
    if (strict.isPresent()) {
      return strict.get();
    }
    Map<Object, Object> fields = new HashMap<>();
    long line = 2;
    for (String entry : BEFORE_A_KEY.splitAsStream(yaml).toList()) {
      long from = line; // The entry is not quoted, as it may hold a key.
      String asText = entry.strip().replace("\n", "\n ").replaceFirst("^([\\w-]+):", "$1: >-\n ");
      fields.putAll(
          parse(entry)
              .or(() -> parse(asText.replaceAll("\n\\s+", "\n ")))
              .orElseThrow(
                  () -> new IOException("its front matter is not YAML, from line " + from)));
      line += entry.lines().count();
    }
    return fields;
  }

  private static Optional<Map<?, ?>> parse(String yaml) {
    var settings =
        LoadSettings.builder().setAllowDuplicateKeys(true).setMaxAliasesForCollections(0).build();
    try {
      return switch (new Load(settings).loadFromString(yaml)) {
        case null -> Optional.of(Map.of());
        case Map<?, ?> fields -> Optional.of(fields);
        default -> Optional.empty();
      };
    } catch (YamlEngineException | StackOverflowError _) {
      return Optional.empty();
    }
  }

  /** In one line; empty if there is no such field. */
  String text(String key) {
    return Objects.toString(fields.get(key), "").replaceAll("\\s+", " ").strip();
  }

  /** The items of a list, or the one text. A list such as {@code - *.ts} is no YAML, but text. */
  List<String> list(String key) {
    return fields.get(key) instanceof List<?> items
        ? items.stream().map(String::valueOf).toList()
        : ITEM.splitAsStream(text(key)).map(item -> item.replaceAll("[\"']", "")).toList();
  }

  boolean flag(String key, boolean usual) {
    return text(key).isEmpty() ? usual : text(key).matches("(?i)true|yes|on|1");
  }
}
