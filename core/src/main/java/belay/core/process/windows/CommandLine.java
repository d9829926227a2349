package belay.core.process.windows;

import static java.util.stream.Collectors.joining;

import belay.core.process.Program;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns a program's words into the one line that Windows starts it with. */
final class CommandLine {
  private static final List<String> EXTENSIONS = List.of(".com", ".exe", ".bat", ".cmd");

  private CommandLine() {}

  static String of(Program program) throws IOException {
    Map<String, String> variables = Variables.of(program.environment());
    String file = find(program, variables).getPath();
    List<String> words = Stream.concat(Stream.of(file), program.words().stream().skip(1)).toList();
    if (!file.matches("(?i).*\\.(bat|cmd)")) {
      return words.stream().map(word -> quoted(word, "\\\\\"")).collect(joining(" "));
    }
    if (words.stream().anyMatch(word -> word.contains("\n") || word.contains("\r"))) {
      throw new IOException(file + " is a batch file, whose arguments cannot have line breaks");
    }
    // An empty part of a variable after each percent sign keeps cmd.exe from expanding any other.
    return words.stream()
        .map(word -> quoted(word, "\"\"").replace("%", "%%cd:~,%"))
        .collect(
            joining(
                " ",
                "\"%s\\System32\\cmd.exe\" /d /e:on /v:off /s /c \""
                    .formatted(variables.getOrDefault("SystemRoot", "C:\\Windows")),
                "\""));
  }

  /** Windows itself would find no npx.cmd, and would look in Belay's own folder first. */
  private static File find(Program program, Map<String, String> variables) throws IOException {
    String name = program.words().getFirst();
    Stream<File> places =
        name.contains("/") || name.contains("\\")
            ? Stream.of(
                new File(name).isAbsolute()
                    ? new File(name)
                    : new File(program.folder().toFile(), name))
            : Variables.path(variables).stream().map(folder -> new File(folder, name));
    List<String> endings = name.matches("(?i).*\\.(com|exe|bat|cmd)") ? List.of("") : EXTENSIONS;
    return places
        .flatMap(place -> endings.stream().map(ending -> new File(place + ending)))
        .filter(File::isFile)
        .findFirst()
        .orElseThrow(() -> new IOException(name + " was not found"));
  }

  /** Backslashes count double before a quotation mark, and nowhere else. */
  private static String quoted(String word, String mark) {
    return word.matches("[\\w@:./\\\\-]+")
        ? word
        : '"'
            + word.replaceAll("(\\\\*)\"", "$1$1" + mark).replaceFirst("(\\\\+)\\z", "$1$1")
            + '"';
  }
}
