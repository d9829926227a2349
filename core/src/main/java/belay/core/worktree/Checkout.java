package belay.core.worktree;

import static java.util.Objects.requireNonNull;

import belay.core.protocol.Worktree;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One worktree and its branch, from making to removal. All calls block. */
public final class Checkout {
  /** Git lists a path as it is, also one with a line break. */
  private static final Pattern ENTRY =
      Pattern.compile("(?msd)^worktree (.+?)\n(?:bare$|HEAD (\\p{XDigit}+)\n(detached$)?)");

  private final Git project;
  private final Worktree worktree;
  private final Path scratchFolder;
  private final Path top;
  private final String branch;

  /** Names the tree that the worktree and the project last had in common. */
  private final String base;

  Checkout(Git project, Worktree worktree, Path scratchFolder) {
    this.project = project;
    this.worktree = worktree;
    this.scratchFolder = scratchFolder;
    top = Path.of(worktree.top());
    branch = "refs/heads/" + worktree.branch();
    base = "refs/" + worktree.branch() + "/base";
  }

  static String head(Git git) throws IOException {
    return git.resolve("HEAD^{commit}")
        .orElseThrow(() -> new IOException("the repository has no commit yet"));
  }

  /** Names the project's own checkout. It lies beside the worktree, out of the agent's reach. */
  static Path origin(Path top) {
    return top.resolveSibling(top.getFileName() + ".origin");
  }

  /** As {@link #restore}, for the first time. A failure leaves nothing in the repository. */
  List<String> make() throws IOException {
    try {
      return restore();
    } catch (IOException failure) {
      try (Closeable _ = this::remove) {
        throw failure;
      }
    }
  }

  /**
   * Makes it if it is not there: on its branch, which starts at HEAD if it does not exist.
   *
   * @return the files that were checked out as they are stored, for want of their filter
   */
  public List<String> restore() throws IOException {
    List<String> stored = List.of();
    if (!exists()) {
      rescueCommits();
      forget();
      if (project.resolve(branch).isEmpty()) {
        project.text("update-ref", branch, head(project));
      }
      // What was brought back but not committed is no longer there, and must not read as deleted.
      setBase(fork());
      project.text("worktree", "add", "--quiet", worktree.top(), worktree.branch());
      Files.writeString(origin(top), project.top().toString());
      try (var scratch = new Scratch(scratchFolder)) {
        stored = Filters.fillIn(own(), scratch);
      }
    }
    Files.createDirectories(Path.of(worktree.folder()));
    return stored;
  }

  /** The tree at which the branch left the project's history. */
  private String fork() throws IOException {
    return project.text("rev-parse", project.text("merge-base", "HEAD", branch) + "^{tree}");
  }

  /** Git keeps the entry of a worktree whose folder was deleted. It fails if there is none. */
  private void forget() throws IOException {
    var _ = top.toFile().delete();
    var _ = project.attempt("", "worktree", "remove", worktree.top());
  }

  public Harvest harvest() {
    return new Harvest(this, project, scratchFolder);
  }

  boolean exists() {
    return Files.exists(top.resolve(".git"));
  }

  /** As {@link #own}, but refused with advice if it is gone. */
  Git present() throws IOException {
    Worktrees.require(worktree);
    return own();
  }

  /** Settings of its own could lead git to other files, and so copy them to the agent. */
  Git own() throws IOException {
    Git own = project.at(top);
    if (!own.top().equals(top.toRealPath()) || !own.common().equals(project.common())) {
      throw new IOException("git no longer takes " + top + " for a worktree of this project");
    }
    return own;
  }

  String base() throws IOException {
    Optional<String> kept = project.resolve(base);
    return kept.isPresent() ? kept.get() : fork();
  }

  void setBase(String tree) throws IOException {
    project.text("update-ref", base, tree);
  }

  /** How many of its commits are on no other branch. */
  public int commits() throws IOException {
    Optional<String> tip = project.resolve(branch);
    return tip.isEmpty() ? 0 : countAlone(tip.get(), worktree.branch());
  }

  private int countAlone(String commit, String spared) throws IOException {
    return Integer.parseInt(
        project.text(
            "rev-list",
            "--count",
            commit,
            "--not",
            "--exclude=" + spared,
            "--branches",
            "--remotes",
            "--tags"));
  }

  /** Gives those on a detached HEAD a branch. Git knows of them also if the folder is gone. */
  private void rescueCommits() throws IOException {
    Matcher entry = ENTRY.matcher(project.text("worktree", "list", "--porcelain"));
    while (entry.find()) {
      if (entry.group(3) != null && Path.of(entry.group(1)).equals(top)) {
        String head = entry.group(2);
        String spare = worktree.branch() + "-" + head.substring(0, 7);
        if (countAlone(head, spare) > 0) {
          project.text("update-ref", "refs/heads/" + spare, head);
        }
      }
    }
  }

  /** Deletes the folder, whatever it holds, and the branch unless commits would go with it. */
  public void remove() throws IOException {
    rescueCommits();
    if (exists()) {
      project.text("worktree", "remove", "--force", worktree.top());
    } else {
      forget();
    }
    project.text("update-ref", "-d", base);
    if (commits() == 0) {
      // Git declines if the user has the branch checked out, and then it is theirs.
      var _ = project.attempt("", "branch", "-D", worktree.branch());
    }
    Files.deleteIfExists(origin(top));
    var _ = requireNonNull(top.getParent()).toFile().delete();
  }
}
