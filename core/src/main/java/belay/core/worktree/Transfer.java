package belay.core.worktree;

import belay.core.files.FilePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A three-way merge of a worktree's files with the project's, worked out without touching them. */
final class Transfer {
  private final Git project;
  private final Scratch scratch;
  private final String id;
  private final SequencedMap<String, Arrival> arrivals = new LinkedHashMap<>();
  private final Set<String> left;

  /** The base is what the two last had in common. */
  Transfer(Git project, String base, Snapshot theirs, Scratch scratch) throws IOException {
    this.project = project;
    this.scratch = scratch;
    left = new TreeSet<>(theirs.left());
    SequencedMap<String, Version.Pair> changes = Version.between(project, base, theirs.tree());
    changes.entrySet().stream()
        .filter(change -> isSubmodule(change.getValue()))
        .forEach(change -> left.add(change.getKey() + "/"));
    changes.values().removeIf(Transfer::isSubmodule);
    String mine = Snapshot.ofSome(project, base, changes.keySet(), scratch);
    id = mine + theirs.tree();
    Map<String, Version.Pair> own = Version.between(project, base, mine);
    // Without its filter, such a file would arrive as it is stored, perhaps as a cipher.
    Set<String> filtered = Filters.of(project, changes.keySet()).others();
    for (Map.Entry<String, Version.Pair> entry : changes.entrySet()) {
      String path = entry.getKey();
      Version.Pair change = entry.getValue();
      Version here = own.containsKey(path) ? own.get(path).after() : change.before();
      if (!here.equals(change.after())) {
        arrivals.put(
            path,
            filtered.contains(path)
                ? Arrival.clashing(path, change, "it has a git filter, which Belay does not run")
                : merge(path, change, here));
      }
    }
    arrivals.values().removeIf(file -> file.before().equals(file.after()));
    for (Arrival file : arrivals()) {
      if (!file.clashes() && file.after().exists() && isBlocked(file.path())) {
        var change = new Version.Pair(file.before(), file.after());
        arrivals.put(
            file.path(), Arrival.clashing(file.path(), change, "something of yours is in its way"));
      }
    }
  }

  private static boolean isSubmodule(Version.Pair change) {
    return List.of(change.before().mode(), change.after().mode()).contains(Version.SUBMODULE);
  }

  private Arrival merge(String path, Version.Pair change, Version mine) throws IOException {
    Version base = change.before();
    Version theirs = change.after();
    if (mine.equals(base)) {
      return Arrival.taken(path, mine, theirs, false);
    }
    if (!base.isFile() || !mine.isFile() || !theirs.isFile()) {
      String deed = !base.exists() ? "created it too" : mine.exists() ? "changed it" : "deleted it";
      return Arrival.clashing(path, change, "you " + deed);
    }
    String mode = mine.mode().equals(base.mode()) ? theirs.mode() : mine.mode();
    return mergeContent(base.blob(), mine.blob(), theirs.blob())
        .map(blob -> Arrival.taken(path, mine, new Version(mode, blob), true))
        .orElse(Arrival.clashing(path, change, "you changed it in the same place"));
  }

  /** None if the changes overlap, or both are to a binary file. */
  private Optional<String> mergeContent(String base, String mine, String theirs)
      throws IOException {
    if (mine.equals(base) || mine.equals(theirs) || theirs.equals(base)) {
      return Optional.of(mine.equals(base) ? theirs : mine);
    }
    String merged = unpack(mine);
    return project.attempt("", "merge-file", merged, unpack(base), unpack(theirs)).status() == 0
        ? Optional.of(project.text("hash-object", "-w", "--no-filters", merged))
        : Optional.empty();
  }

  private String unpack(String blob) throws IOException {
    return Files.write(scratch.next(), project.run("", "cat-file", "blob", blob)).toString();
  }

  /** Whether a file that stays is where a folder must be, or in a folder where the file must be. */
  private boolean isBlocked(String path) throws IOException {
    Path file = project.top().resolve(path);
    for (Path above = file.getParent();
        above != null && !above.equals(project.top());
        above = above.getParent()) {
      if (stays(above)) {
        return true;
      }
    }
    if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    try (Stream<Path> inside = Files.walk(file)) {
      return inside.anyMatch(this::stays);
    }
  }

  private boolean stays(Path file) {
    Arrival arrival = arrivals.get(FilePaths.nameIn(project.top(), file));
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        && !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)
        && (arrival == null || arrival.clashes() || arrival.after().exists());
  }

  String id() {
    return id;
  }

  List<Arrival> arrivals() {
    return List.copyOf(arrivals.values());
  }

  List<String> left() {
    return List.copyOf(left);
  }
}
