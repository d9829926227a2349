package belay.core.permission;

import static java.util.Objects.requireNonNullElse;

import belay.core.files.FilePaths;
import belay.core.files.SmallFiles;
import belay.core.git.Repository;
import belay.core.process.Boundary.Access;
import belay.core.protocol.JobSpec;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A project's repository. Commits need it to be writable, also where it lies outside the project,
 * but git would run what is written to its hooks and config with all of the user's rights.
 *
 * @param own the folder of this work tree's index
 * @param common the folder of the objects, which a linked work tree shares
 */
record GitFolders(Path top, Path own, Path common) {
  private static final List<String> GUARDED =
      List.of("hooks", "config", "config.worktree", "commondir", "gitdir");
  private static final int MOST_INSIDE = 16;
  private static final Pattern GIT_DIR = Pattern.compile("gitdir: (.+)");
  private static final Pattern WORK_TREE =
      Pattern.compile("(?im)^\\s*worktree\\s*=\\s*\"?(.+?)\"?\\s*$");
  private static final Pattern NAMED_BY_CONFIG =
      Pattern.compile("(?im)^\\s*(?:hookspath|path)\\s*=\\s*\"?(.+?)\"?\\s*$");

  /**
   * The repository that the project is in, and those directly inside it. Each costs mounts, so of
   * many, only those come that the command names or runs in.
   */
  static List<GitFolders> around(Path project, JobSpec spec) {
    List<File> children =
        Stream.of(requireNonNullElse(project.toFile().listFiles(), new File[0]))
            .filter(
                child -> new File(child, ".git").exists() && !Files.isSymbolicLink(child.toPath()))
            .toList();
    Stream<GitFolders> inside =
        children.stream()
            .filter(
                child ->
                    children.size() <= MOST_INSIDE
                        || spec.command().contains(child.getName())
                        || Path.of(spec.folder()).startsWith(child.toPath()))
            .flatMap(child -> of(child.toPath()).stream())
            .filter(git -> git.common().startsWith(project));
    return Stream.concat(of(project).stream(), inside).toList();
  }

  static Optional<GitFolders> of(Path project) {
    return Repository.topOf(project).flatMap(GitFolders::at);
  }

  private static Optional<GitFolders> at(Path top) {
    Path git = top.resolve(Repository.GIT);
    return Files.isDirectory(git, LinkOption.NOFOLLOW_LINKS)
        ? Optional.of(new GitFolders(top, git, git))
        : linked(top, git);
  }

  /**
   * A project's {@code .git} file can name any folder, so that folder must name the project too.
   */
  private static Optional<GitFolders> linked(Path top, Path git) {
    return named(GIT_DIR, SmallFiles.text(git), top)
        .findFirst()
        .flatMap(
            own -> {
              boolean workTree =
                  named(Pattern.compile("(.+)"), SmallFiles.text(own.resolve("gitdir")), own)
                      .anyMatch(git::equals);
              Path common = FilePaths.real(own.resolve("../.."));
              if (workTree
                  && own.startsWith(common.resolve("worktrees"))
                  && Files.isDirectory(common.resolve("objects"))) {
                return Optional.of(new GitFolders(top, own, common));
              }
              boolean submodule =
                  named(WORK_TREE, SmallFiles.text(own.resolve("config")), own)
                          .anyMatch(top::equals)
                      && Files.isDirectory(own.resolve("objects"));
              return submodule ? Optional.of(new GitFolders(top, own, own)) : Optional.empty();
            });
  }

  private static Stream<Path> named(Pattern pattern, String text, Path base) {

    return pattern
        .matcher(text)
        .results()
        .map(match -> match.group(1).strip())
        .filter(name -> name.indexOf('\0') < 0)
        .map(name -> FilePaths.real(base.resolve(name)));
  }

  /** Each folder on the way to a guarded file is an area too, as an area cannot be renamed. */
  void addTo(Map<Path, Access> areas, Access access) {
    areas.put(top.resolve(".git"), Access.READ);
    add(common, areas, access);
    String config = SmallFiles.text(common.resolve("config"));
    Stream.concat(named(NAMED_BY_CONFIG, config, top), named(NAMED_BY_CONFIG, config, common))
        // Husky's hooks only pass on to those in the folder above.
        .map(path -> path.endsWith("_") ? path.resolve("..").normalize() : path)
        .filter(path -> path.startsWith(top) && !path.equals(top))
        .forEach(path -> areas.put(path, Access.READ));
  }

  private static void add(Path folder, Map<Path, Access> areas, Access access) {
    areas.put(folder, access);
    List<Path> guarded = GUARDED.stream().map(folder::resolve).filter(Files::exists).toList();
    guarded.forEach(path -> areas.put(path, Access.READ));
    // A submodule's name may have slashes, so its repository may lie deeper.
    boolean repository = !guarded.isEmpty() || folder.endsWith(".git");
    try (Stream<Path> inside =
        repository
            ? Stream.of(folder.resolve("worktrees"), folder.resolve("modules"))
            : Files.list(folder)) {
      inside
          .filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
          .forEach(path -> add(path, areas, access));
    } catch (IOException _) {
      areas.put(folder, Access.READ);
    }
  }

  /** A mount can guard only what exists. */
  void prepare() {
    var _ = Files.exists(common.resolve("config")) && common.resolve("hooks").toFile().mkdir();
    if (SmallFiles.text(common.resolve("config"))
        .toLowerCase(Locale.ROOT)
        .contains("worktreeconfig")) {
      File[] linked = common.resolve("worktrees").toFile().listFiles();
      Stream.concat(Stream.of(common.toFile()), Stream.ofNullable(linked).flatMap(Stream::of))
          .filter(folder -> !Files.isSymbolicLink(folder.toPath()))
          .forEach(folder -> touch(new File(folder, "config.worktree")));
    }
  }

  private static void touch(File file) {
    try {
      var _ = file.createNewFile();
    } catch (IOException _) {
      // Then a command cannot make it either.
    }
  }

  /** Git never makes this file here, but would take its config from where it points. */
  void removeRedirection() {
    var _ = Files.exists(common.resolve("config")) && common.resolve("commondir").toFile().delete();
  }
}
