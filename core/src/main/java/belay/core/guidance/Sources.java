package belay.core.guidance;

import belay.core.shell.Folders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;

/** Where instructions and skills are looked for, for one working folder. */
public final class Sources {
  /** Whose a file is. A project may be a stranger's, so its files reach nothing outside it. */
  enum Owner {
    USER,
    PROJECT
  }

  private final Path folder;
  private final Path config;
  private final Map<String, String> environment;
  private final Path home;
  private final Path root;

  /** The config folder is Belay's own. */
  public Sources(Path folder, Path config, Map<String, String> environment) {
    this.folder = Folders.real(folder);
    this.config = config;
    this.environment = environment;
    home = Folders.real(variable("HOME", Path.of(System.getProperty("user.home"))));
    root = repository();
  }

  /** A repository of dotfiles does not make all of the home one project. */
  private Path repository() {
    for (Path top = folder; top != null && !home.startsWith(top); top = top.getParent()) {
      if (Files.exists(top.resolve(".git"))) {
        return top;
      }
    }
    return folder;
  }

  private Path variable(String name, Path usual) {
    var named = new File(environment.getOrDefault(name, ""));
    return named.isAbsolute() ? named.toPath() : usual;
  }

  private Path codex() {
    return variable("CODEX_HOME", home.resolve(".codex"));
  }

  Path claude() {
    return variable("CLAUDE_CONFIG_DIR", home.resolve(".claude"));
  }

  Path home() {
    return home;
  }

  /** The first of these that has instructions has the user's. */
  List<Path> globalFolders() {
    return List.of(config, codex(), claude());
  }

  List<Path> userSkillFolders() {
    return List.of(
        home.resolve(".agents/skills"), claude().resolve("skills"), codex().resolve("skills"));
  }

  /** From the repository's root down to the working folder. */
  List<Path> projectFolders() {
    return between(root, folder);
  }

  /**
   * Those below the working folder on the way to a path, short of any that hold dependencies. None
   * if the root holds the home, where a download's imports would reach the user's keys.
   */
  List<Path> subfoldersTo(Path path) {
    if (home.startsWith(root)) {
      return List.of();
    }
    return between(folder, path).stream()
        .skip(1)
        .takeWhile(step -> !step.endsWith("node_modules") && isProjects(step))
        .toList();
  }

  private static List<Path> between(Path top, Path bottom) {
    List<Path> way = new ArrayList<>();
    for (Path step = bottom; step != null && step.startsWith(top); step = step.getParent()) {
      way.addFirst(step);
    }
    return way;
  }

  /** Git's own folder does not count, as the address of a remote may hold a token. */
  boolean isProjects(Path path) {
    return path.startsWith(root)
        && StreamSupport.stream(root.relativize(path).spliterator(), false)
            .noneMatch(name -> name.toString().equalsIgnoreCase(".git"));
  }

  /** A short name that the file tools also understand. */
  String name(Path path) {
    String name =
        path.startsWith(root)
            ? folder.relativize(path).toString()
            : path.startsWith(home) ? "~/" + home.relativize(path) : path.toString();
    return name.replace(File.separatorChar, '/');
  }
}
