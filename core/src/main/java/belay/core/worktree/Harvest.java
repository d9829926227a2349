package belay.core.worktree;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.protocol.Diff;
import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import belay.core.protocol.WorktreeRequest.Delivery;
import belay.core.protocol.WorktreeRequest.Incoming;
import belay.core.workspace.Diffs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What a worktree has that its project's own checkout has not. All calls block. */
public final class Harvest {
  private static final int MOST_LISTED = 2000;
  private static final int LARGEST_DIFF = 2 << 20;

  private final Checkout checkout;
  private final Git project;
  private final Path scratchFolder;

  Harvest(Checkout checkout, Git project, Path scratchFolder) {
    this.checkout = checkout;
    this.project = project;
    this.scratchFolder = scratchFolder;
  }

  public Delivery preview() throws IOException {
    try (var scratch = new Scratch(scratchFolder)) {
      Snapshot theirs = Snapshot.whole(checkout.present(), scratch);
      var transfer = new Transfer(project, checkout.base(), theirs, scratch);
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

  public void bringBack(String preview, boolean keepMine) throws IOException {
    try (var scratch = new Scratch(scratchFolder)) {
      Snapshot theirs = Snapshot.whole(checkout.present(), scratch);
      var transfer = new Transfer(project, checkout.base(), theirs, scratch);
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
              theirs.large(),
              () -> checkout.setBase(theirs.tree()));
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
            .filter(text -> text.indexOf('\0') < 0 && !Lfs.isPointer(text));
  }

  /** What only the worktree's folder or index holds: neither a commit nor the project has it. */
  public List<String> unsaved() throws IOException {
    if (!checkout.exists()) {
      return List.of();
    }
    try (var scratch = new Scratch(scratchFolder)) {
      Git own = checkout.own();
      // A branch that was begun as an orphan has no commit yet.
      String head = own.resolve("HEAD").orElse(own.text("mktree"));
      Snapshot now = Snapshot.whole(own, scratch);
      var transfer = new Transfer(project, head, now, scratch);
      Set<String> paths = new TreeSet<>(staged(own, head));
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
}
