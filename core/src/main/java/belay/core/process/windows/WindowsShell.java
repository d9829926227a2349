package belay.core.process.windows;

import belay.core.shell.Dialect;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A shell, and how a command is put to it. */
public interface WindowsShell {
  /** Its name, and what a model must know to write for it. */
  String description();

  Dialect dialect();

  String extension();

  /** The text of the script file for a command. */
  String script(String command);

  String commandLine(Path script, boolean tty);

  /** Changes the variables that do not suit it. */
  default void adapt(Map<String, String> variables) {}

  /** Git Bash, because models write best for it; else the newest PowerShell. */
  static WindowsShell find(Map<String, String> environment) {
    Map<String, String> variables = Variables.of(environment);
    List<File> path = Variables.path(variables);
    return gitBash(variables, path).orElseGet(() -> powerShell(variables, path));
  }

  /** Found by way of Git, since the bash.exe on the PATH is usually WSL's, another system's. */
  private static Optional<WindowsShell> gitBash(Map<String, String> variables, List<File> path) {
    Stream<File> onPath =
        path.stream()
            .filter(folder -> new File(folder, "git.exe").isFile())
            .flatMap(folder -> Stream.of(new File(folder, ".."), new File(folder, "../..")));
    Stream<File> usual =
        Stream.concat(
            under(variables, "ProgramFiles", "Git"),
            under(variables, "LOCALAPPDATA", "Programs/Git"));
    return Stream.concat(onPath, usual)
        .filter(root -> new File(root, "usr/bin/bash.exe").isFile())
        // This one puts Git's tools on the PATH, and then starts the other.
        .map(root -> new File(root, "bin/bash.exe"))
        .filter(File::isFile)
        .findFirst()
        .map(bash -> new GitBash(bash.toPath().normalize()));
  }

  private static WindowsShell powerShell(Map<String, String> variables, List<File> path) {
    return Stream.concat(path.stream(), under(variables, "ProgramFiles", "PowerShell/7"))
        .map(folder -> new File(folder, "pwsh.exe"))
        .filter(File::isFile)
        .findFirst()
        .map(pwsh -> new PowerShell(pwsh.toPath(), true))
        .orElseGet(
            () -> {
              String root = variables.getOrDefault("SystemRoot", "C:\\Windows");
              return new PowerShell(
                  Path.of(root, "System32/WindowsPowerShell/v1.0/powershell.exe"), false);
            });
  }

  private static Stream<File> under(Map<String, String> variables, String name, String folder) {
    return Stream.ofNullable(variables.get(name)).map(root -> new File(root, folder));
  }
}
