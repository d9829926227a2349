package belay.core.process.windows;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Environment variables as Windows has them: the case of a name makes no difference. */
final class Variables {
  private Variables() {}

  /** Of two spellings the one in capitals wins, which is how Belay writes its own. */
  static NavigableMap<String, String> of(Map<String, String> variables) {
    NavigableMap<String, String> merged =
        new TreeMap<>(Comparator.comparing(name -> name.toUpperCase(Locale.ROOT)));
    new TreeMap<>(variables).forEach(merged::putIfAbsent);
    return merged;
  }

  static List<File> path(Map<String, String> variables) {
    return Stream.of(variables.getOrDefault("PATH", "").replace("\"", "").split(";"))
        .map(File::new)
        .filter(File::isAbsolute)
        .toList();
  }

  /** As CreateProcessW takes them, in the order that it asks for, less the final terminator. */
  static String block(Map<String, String> variables) {
    return of(variables).entrySet().stream()
        .map(variable -> variable.getKey() + "=" + variable.getValue())
        .collect(joining("\0", "", "\0"));
  }
}
