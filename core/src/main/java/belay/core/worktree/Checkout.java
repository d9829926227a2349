package belay.core.worktree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import belay.core.protocol.Diff;
import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import belay.core.protocol.Worktree;
import belay.core.protocol.WorktreeRequest.Delivery;
import belay.core.protocol.WorktreeRequest.Incoming;
import belay.core.workspace.Diffs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** One worktree beside its project's own checkout. All calls block. */
public final class Checkout {
  private static final int MOST_LISTED = 2000;
  private static final int LARGEST_DIFF = 2 << 20;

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

  /** Makes it if it is not there: on its branch, which starts at HEAD if it does not exist. */
  public void restore() throws IOException {
    if (!Files.exists(top.resolve(".git"))) {
      forget();
      if (project.resolve(branch).isEmpty()) {
        project.text("update-ref", branch, head(project));
      }
      project.text("worktree", "add", "--quiet", worktree.top(), worktree.branch());
      // What was brought back but not committed is no longer there, and must not read as deleted.
      project.text("update-ref", base, fork());
      Files.writeString(origin(top), project.top().toString());
    }
    Files.createDirectories(Path.of(worktree.folder()));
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

  private Git own() throws IOException {
    Worktrees.require(worktree);
    return project.at(top);
  }

  public Delivery preview() throws IOException {
    try (var scratch = new Scratch(scratchFolder)) {
      Snapshot theirs = Snapshot.whole(own(), scratch);
      var transfer = new Transfer(project, base(), theirs, scratch);
      List<Arrival> files = transfer.arrivals();
      return new Delivery(
          transfer.id(),
          files.stream()
              .sorted(Comparator.comparing(file -> !file.clashes()))
              .limit(MOST_LISTED)
              .map(Arrival::describe)
              .toList(),
          files.size(),
          (int) files.stream().filter(Arrival::clashes).count(),
          transfer.left().stream().limit(MOST_LISTED).toList());
    }
  }

  private String base() throws IOException {
    Optional<String> kept = project.resolve(base);
    return kept.isPresent() ? kept.get() : fork();
  }

  public void bringBack(String preview, boolean keepMine) throws IOException {
    try (var scratch = new Scratch(scratchFolder)) {
      Snapshot theirs = Snapshot.whole(own(), scratch);
      var transfer = new Transfer(project, base(), theirs, scratch);
      if (!transfer.id().equals(preview)) {
        throw new Refusal("Files have changed since the preview, so nothing was brought back.");
      }
      List<String> clashes =
          transfer.arrivals().stream().filter(Arrival::clashes).map(Arrival::path).toList();
      if (!clashes.isEmpty() && !keepMine) {
        throw new Refusal(
            "Nothing was brought back, because of a clash in " + Words.some(clashes) + ".");
      }
      new Landing(project, scratch)
          .land(
              transfer.arrivals().stream().filter(file -> !file.clashes()).toList(),
              () -> project.text("update-ref", base, theirs.tree()));
    }
  }

  public Optional<Diff> diff(Incoming file) throws IOException {
    Optional<String> before = text(file.before());
    return text(file.after())
        .flatMap(after -> before.map(old -> Diffs.bounded(Diffs.between(old, after))));
  }

  private Optional<String> text(String blob) throws IOException {
    if (!blob.matches("\\p{XDigit}+")) {
      return Optional.of("");
    }
    return Long.parseLong(project.text("cat-file", "-s", blob)) > LARGEST_DIFF
        ? Optional.empty()
        : Optional.of(new String(project.run("", "cat-file", "blob", blob), UTF_8))
            .filter(text -> text.indexOf('\0') < 0);
  }

  /** What only the worktree's folder or index holds: neither a commit nor the project has it. */
  public List<String> unsaved() throws IOException {
    if (!Files.exists(top.resolve(".git"))) {
      return List.of();
    }
    try (var scratch = new Scratch(scratchFolder)) {
      Git own = project.at(top);
      Snapshot now = Snapshot.whole(own, scratch);
      var transfer = new Transfer(project, head(own), now, scratch);
      Set<String> paths = new TreeSet<>(staged(own, "HEAD"));
      paths.retainAll(Set.copyOf(staged(own, now.tree())));
      transfer.arrivals().forEach(file -> paths.add(file.path()));
      paths.addAll(transfer.left());
      return List.copyOf(paths);
    }
  }

  /** Where the index differs from a tree. */
  private static List<String> staged(Git git, String tree) throws IOException {
    return git.names(
        "", "diff-index", "--cached", "--ignore-submodules", "--name-only", "-z", tree, "--");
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

  /** Deletes the folder, whatever it holds, and the branch unless commits would go with it. */
  public void remove() throws IOException {
    if (Files.exists(top.resolve(".git"))) {
      String head = head(project.at(top));
      String spare = worktree.branch() + "-" + head.substring(0, 7);
      if (countAlone(head, spare) > 0) {
        project.text("update-ref", "refs/heads/" + spare, head); // Its HEAD was detached.
      }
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
