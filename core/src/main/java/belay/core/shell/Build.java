package belay.core.shell;

import belay.core.shell.Token.Word;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A run of a build tool that owns a folder's output and takes no lock on it. */
public record Build(String tool, Path folder) {
  /** The options are those that point the tool at another folder, or at a build file in one. */
  private record Tool(String name, Set<String> programs, Set<String> options) {}

  private static final List<Tool> TOOLS =
      List.of(
          new Tool("Maven", Set.of("mvn", "mvnw", "mvnd"), Set.of("-f", "--file")),
          new Tool("Gradle", Set.of("gradle", "gradlew"), Set.of("-p", "--project-dir")),
          new Tool("make", Set.of("make", "gmake"), Set.of("-C", "--directory")),
          new Tool("Ninja", Set.of("ninja"), Set.of("-C")));

  private static final Pattern ONLY_TELLS =
      Pattern.compile("\\S+ (-[vh]|--?(version|help)|--status)");

  static Optional<Build> of(Clause clause, Path folder) {
    String program = clause.program();
    return TOOLS.stream()
        .filter(
            tool ->
                tool.programs().contains(program) && !ONLY_TELLS.matcher(clause.words()).matches())
        .findFirst()
        .map(tool -> new Build(tool.name(), target(tool, clause.invocation(), folder)));
  }

  private static Path target(Tool tool, List<Word> words, Path folder) {
    for (int i = 1; i < words.size(); i++) {
      String[] option = words.get(i).text().replaceFirst("^(-C)(?=[^=])", "$1=").split("=", 2);
      if (tool.options().contains(option[0]) && (option.length == 2 || i + 1 < words.size())) {
        Word value =
            option.length == 2 ? new Word(option[1], words.get(i).literal()) : words.get(i + 1);
        return Folders.named(value, folder)
            .map(path -> Files.isRegularFile(path) ? path.resolve("..").normalize() : path)
            .orElse(folder);
      }
    }
    return folder;
  }

  /** A build of a project also builds the modules inside it. */
  boolean overlaps(Build other) {
    return tool.equals(other.tool)
        && (folder.startsWith(other.folder) || other.folder.startsWith(folder));
  }
}
