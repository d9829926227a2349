package belay.core.worktree;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The paths for which git would run a filter, which Belay never lets it do.
 *
 * @param large those of Git LFS, whose work Belay does itself
 * @param others those that stay as they are stored
 */
record Filters(Git git, Set<String> large, Set<String> others) {
  static Filters of(Git git, Collection<String> paths) throws IOException {
    var filters = new Filters(git, new TreeSet<>(), new TreeSet<>());
    List<String> fields =
        git.filters().isEmpty()
            ? List.of()
            : git.names(Git.fields(paths.stream()), "check-attr", "-z", "--stdin", "filter");
    for (int i = 0; i + 2 < fields.size(); i += 3) {
      String filter = fields.get(i + 2);
      if (git.filters().contains(filter)) {
        (filter.equals(Lfs.FILTER) ? filters.large : filters.others).add(fields.get(i));
      }
    }
    return filters;
  }

  /** Gives a new work tree its large files. Returns the paths that stay as they are stored. */
  static List<String> fillIn(Git git, Scratch scratch) throws IOException {
    if (git.filters().isEmpty()) {
      return List.of();
    }
    Map<String, String> entries = new HashMap<>();
    for (String entry : git.names("", "ls-files", "-z", "--stage")) {
      entries.put(entry.substring(entry.indexOf('\t') + 1), entry);
    }
    Filters filters = of(git, entries.keySet());
    Lfs lfs = Lfs.of(git, scratch);
    List<String> filled = new ArrayList<>();
    Set<String> stored = new TreeSet<>(filters.others);
    for (String path : filters.large) {
      Path file = git.top().resolve(path);
      try {
        if (lfs.fill(file)) {
          filled.add(entries.get(path));
        } else if (Lfs.isPointer(Lfs.ifSmall(file))) {
          stored.add(path);
        }
      } catch (IOException _) {
        stored.add(path);
      }
    }
    // Git takes a file of another size for changed, unless it is made to forget the size.
    git.run(Git.fields(filled.stream()), "update-index", "-z", "--index-info");
    return List.copyOf(stored);
  }

  /** Adds the large files to the index as pointers, and returns their paths. */
  Set<String> addLarge(Scratch scratch) throws IOException {
    Set<String> added = new TreeSet<>();
    if (large.isEmpty()) {
      return added;
    }
    Lfs lfs = Lfs.of(git, scratch);
    Path pointers = Files.createDirectory(scratch.next());
    for (String path : large) {
      Path file = git.top().resolve(path);
      if (Lfs.hasContent(file)) {
        Path pointer = pointers.resolve(path);
        Files.createDirectories(requireNonNull(pointer.getParent()));
        Files.writeString(pointer, lfs.keep(file));
        var _ = pointer.toFile().setExecutable(Files.isExecutable(file));
        added.add(path);
      }
    }
    git.run(
        Git.fields(added.stream()),
        "--work-tree=" + pointers,
        "update-index",
        "--add",
        "--replace",
        "-z",
        "--stdin");
    return added;
  }
}
