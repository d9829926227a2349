package belay.core.workspace.walk;

import belay.core.files.UserHome;
import belay.core.git.Repository;
import belay.core.model.Cancellation;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.SortedMap;

/**
 * Walks a project's folders in parallel, leaving out what git's ignore files do, in a repository or
 * not. It never follows a link or enters {@code .git}. A nested repository is walked by its own
 * rules. What git tracks is never left out.
 */
public final class Walker {
  private final Path project;
  private final Path usersRules;

  /** The project is a real path. */
  public Walker(Path project) {
    this(project, configFolder().resolve("git/ignore"));
  }

  Walker(Path project, Path usersRules) {
    this.project = project;
    this.usersRules = usersRules;
  }

  private static Path configFolder() {
    String chosen = System.getenv().getOrDefault("XDG_CONFIG_HOME", "");
    return chosen.isEmpty() ? UserHome.current().resolve(".config") : Path.of(chosen);
  }

  /**
   * Blocks until every file under the root, a real path, has been visited. The root itself is
   * walked even if it is ignored.
   *
   * @return what could not be listed or visited, but for what vanished meanwhile
   * @throws InterruptedIOException on cancellation, once no visit is under way
   */
  public SortedMap<Path, IOException> walk(Path root, Cancellation cancellation, Visitor visitor)
      throws IOException {
    return walk(root, FilePattern.ALL, cancellation, visitor);
  }

  /** The same, for only the files whose paths from the root on match. */
  public SortedMap<Path, IOException> walk(
      Path root, FilePattern wanted, Cancellation cancellation, Visitor visitor)
      throws IOException {
    return new Walk(root, wanted, usersRules, visitor).run(rulesIn(root), cancellation);
  }

  /** Without those that would hide the root, or all that is in it, from someone who asks for it. */
  private Ignores rulesIn(Path root) {
    Path top = Repository.topOf(root).orElse(root.startsWith(project) ? project : root);
    Ignores rules = Ignores.atTop(top, usersRules).within(top);
    for (Path folder = top; !folder.equals(root); ) {
      folder = folder.resolve(root.getName(folder.getNameCount()));
      boolean excluded = rules.excludes(names(folder), true);
      rules = (excluded ? Ignores.atTop(folder, usersRules) : rules).within(folder);
    }
    return !root.equals(project) && rules.excludesAllIn(root) ? Ignores.none() : rules;
  }

  /** A path's names, the first to the last. */
  public static String[] names(Path path) {
    String[] names = new String[path.getNameCount()];
    for (int i = 0; i < names.length; i++) {
      names[i] = path.getName(i).toString();
    }
    return names;
  }
}
