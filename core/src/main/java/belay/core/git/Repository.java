package belay.core.git;

import belay.core.files.FilePaths;
import belay.core.files.SmallFiles;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The folders of a repository, as its files name them. A project can write those, so nothing may be
 * allowed on their word alone.
 *
 * @param own the folder of this work tree's HEAD and index
 * @param common the folder of the refs and the config, which a linked work tree shares
 */
public record Repository(Path own, Path common) {
  public static final String GIT = ".git";
  private static final String POINTER = "gitdir: ";

  /** The top of the work tree that the path is in. */
  public static Optional<Path> topOf(Path path) {
    return FilePaths.upFrom(path)
        .filter(folder -> Files.exists(folder.resolve(GIT), LinkOption.NOFOLLOW_LINKS))
        .findFirst();
  }

  /** In a worktree or submodule, {@code .git} is a file that points elsewhere. */
  public static Repository at(Path top) {
    Path git = top.resolve(GIT);
    try {
      Path own = line(git, POINTER).map(top::resolve).orElse(git);
      return new Repository(own, line(own.resolve("commondir"), "").map(own::resolve).orElse(own));
    } catch (InvalidPathException _) {
      return new Repository(git, git);
    }
  }

  /** The rest of a file's first line, if that starts so. */
  static Optional<String> line(Path file, String start) {
    return SmallFiles.text(file)
        .lines()
        .findFirst()
        .map(String::strip)
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()));
  }
}
