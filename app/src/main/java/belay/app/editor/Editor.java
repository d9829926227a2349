package belay.app.editor;

import belay.app.foreign.Programs;
import belay.core.protocol.Refusal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The user's editor. It is started as a program with arguments, never through a shell.
 *
 * @param setting the name of a known editor, or a command with {file} and {line} in it; if empty,
 *     the first known editor that is installed
 * @param folders where programs are looked for
 */
public record Editor(String setting, List<Path> folders) {
  /** In the order in which they are looked for. */
  private static final List<String> KNOWN =
      """
      code --goto {file}:{line}
      cursor --goto {file}:{line}
      windsurf --goto {file}:{line}
      codium --goto {file}:{line}
      zed {file}:{line}
      subl {file}:{line}
      idea --line {line} {file}
      idea64 --line {line} {file}
      pycharm --line {line} {file}
      webstorm --line {line} {file}
      kate --line {line} {file}
      gnome-text-editor +{line} {file}
      gedit +{line} {file}
      gvim +{line} {file}
      mvim +{line} {file}
      emacs +{line} {file}
      notepad++ -n{line} {file}
      notepad {file}
      """
          .lines()
          .toList();

  /** macOS's editor for plain text, which knows no lines. */
  private static final String TEXT_EDITOR = "open -t {file}";

  /** These would run a file that is a program. */
  private static final Set<String> OPENERS =
      Set.of("open", "xdg-open", "kde-open", "gio", "explorer", "start", "cmd");

  private static final Set<String> REMOTE = Set.of("code", "cursor", "windsurf", "codium");

  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");

  /** Looks on the PATH, and where macOS leaves it out for a program started from the Dock. */
  public static Editor of(String setting) {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    return new Editor(
        setting,
        Stream.concat(
                Pattern.compile(File.pathSeparator).splitAsStream(path.replace("\"", "")),
                Stream.of(
                    "/usr/local/bin",
                    "/opt/homebrew/bin",
                    "/Applications/Visual Studio Code.app/Contents/Resources/app/bin"))
            .map(Path::of)
            .filter(Path::isAbsolute)
            .toList());
  }

  /** The editors whose name alone is enough. */
  public static List<String> known() {
    return KNOWN.stream().map(command -> words(command).getFirst()).toList();
  }

  /** Blocks until the editor has started. The path is absolute, so it cannot pass for an option. */
  public void open(Path file, int line) {
    start(command(file, line));
  }

  /** As {@link #open}, for a file on a machine that is reached over SSH. */
  public void openOn(String host, String path, int line) {
    start(commandOn(host, path, line));
  }

  private static void start(List<String> command) {
    try {
      Programs.start(command);
    } catch (IOException failure) {
      throw new Refusal("Could not start your editor: " + failure.getMessage() + ".", failure);
    }
  }

  List<String> command(Path file, int line) {
    return command(file.toAbsolutePath().toString(), line);
  }

  List<String> commandOn(String host, String path, int line) {
    var command = new ArrayList<>(command(path, line));
    if (!REMOTE.contains(name(command.getFirst())) || !path.startsWith("/")) {
      throw refusal("This file is on " + host + ", where only VS Code and its forks can be sent.");
    }
    command.addAll(1, List.of("--remote", "ssh-remote+" + host));
    return command;
  }

  private List<String> command(String path, int line) {
    List<String> words = template();
    String program =
        find(words.getFirst())
            .orElseThrow(() -> refusal("The editor " + words.getFirst() + " was not found."));
    if (OPENERS.contains(name(program)) && !words.contains("-t")) {
      throw refusal(name(program) + " is no editor: it could run the file.");
    }
    if (words.stream().anyMatch(word -> word.contains("{file}") && word.contains(" "))) {
      throw refusal("{file} must be an argument of its own, not part of a quoted command.");
    }

    // Windows gives the arguments of a batch file to its shell.
    if (program.matches("(?i).*\\.(cmd|bat)") && path.matches("(?s).*[\"%&|<>^!\\r\\n].*")) {
      throw new Refusal("This file's name cannot be passed safely to " + program + ".");
    }
    Stream<String> arguments =
        words.stream().skip(1).map(it -> it.replace("{line}", "" + line).replace("{file}", path));
    return Stream.concat(Stream.of(program), arguments).toList();
  }

  private List<String> template() {
    List<String> words = words(setting.isBlank() ? installed() : setting);
    if (words.stream().anyMatch(word -> word.contains("{file}"))) {
      return words;
    }
    List<String> usual =
        KNOWN.stream()
            .map(Editor::words)
            .filter(known -> known.getFirst().equals(name(words.getFirst())))
            .findFirst()
            .orElse(List.of("", "{file}"));
    return Stream.concat(words.stream(), usual.stream().skip(1)).toList();
  }

  private String installed() {
    return KNOWN.stream()
        .filter(known -> find(words(known).getFirst()).isPresent())
        .findFirst()
        .or(
            () ->
                Optional.of(TEXT_EDITOR)
                    .filter(_ -> System.getProperty("os.name").startsWith("Mac")))
        .orElseThrow(() -> refusal("No editor was found."));
  }

  private Optional<String> find(String program) {
    List<String> endings =
        File.separatorChar == '/' ? List.of("") : List.of(".exe", ".cmd", ".bat", "");
    return folders.stream()
        .flatMap(folder -> endings.stream().map(ending -> folder.resolve(program + ending)))
        .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
        .map(Path::toString)
        .findFirst();
  }

  private static List<String> words(String command) {
    return WORD.matcher(command)
        .results()
        .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
        .toList();
  }

  private static String name(String program) {
    return program.toLowerCase(Locale.ROOT).replaceAll("^.*[/\\\\]|\\.(exe|cmd|bat|sh)$", "");
  }

  private static Refusal refusal(String cause) {
    return new Refusal(cause + " Name your editor in Settings.");
  }
}
