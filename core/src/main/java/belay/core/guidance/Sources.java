package belay.core.guidance;

import belay.core.files.FilePaths;
import belay.core.files.UserHome;
import belay.core.git.Repository;
import java.io.File;
import java.nio.file.Path;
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
    this.folder = FilePaths.real(folder);
    this.config = config;
    this.environment = environment;
    home = FilePaths.real(UserHome.of(environment));
    root = repository();
  }

  /** A repository of dotfiles does not make all of the home one project. */
  private Path repository() {
    return Repository.topOf(folder).filter(top -> !home.startsWith(top)).orElse(folder);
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
    return FilePaths.upFrom(bottom).takeWhile(step -> step.startsWith(top)).toList().reversed();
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
