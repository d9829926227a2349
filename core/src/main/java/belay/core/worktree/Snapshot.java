package belay.core.worktree;

import belay.core.files.FilePaths;
import belay.core.files.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Files as they are on disk, as a tree in git's store. No index of the user's is changed for it.
 *
 * @param left what the tree cannot hold: nested repositories, and names that are not text
 * @param large the paths that are under Git LFS
 */
record Snapshot(String tree, List<String> left, Set<String> large) {
  /** All that git would see in a work tree, whether it is tracked or new. */
  static Snapshot whole(Git plain, Scratch scratch) throws IOException {
    Path index = scratch.next();
    Path own = plain.top().resolve(plain.text("rev-parse", "--git-path", "index"));
    // It knows which files need not be read again, by comparing their times with its own.
    Files.copy(own, index, StandardCopyOption.COPY_ATTRIBUTES);
    Git git = plain.withIndex(index);
    Set<String> paths = new TreeSet<>();
    List<String> left = new ArrayList<>();
    for (String path : git.names("", "ls-files", "-z", "--others", "--exclude-standard")) {
      (path.endsWith("/") || !isText(path) ? left : paths).add(path);
    }
    // Git is told to overlook these, but they may have changed all the same.
    List<String> overlooked = new ArrayList<>();
    for (String entry : git.names("", "ls-files", "-z", "--stage", "-v")) {
      String path = entry.substring(entry.indexOf('\t') + 1);
      if (!isText(path)) {
        left.add(path);
      } else if (entry.startsWith(Version.SUBMODULE, 2)) {
        if (FileTrees.names(git.top().resolve(path)).findAny().isPresent()) {
          left.add(path + "/");
        }
      } else if (!isSparse(entry, git.top().resolve(path))) {
        paths.add(path);
        if (!entry.startsWith("H") && !entry.startsWith("M")) {
          overlooked.add(path);
        }
      }
    }
    for (String flag : List.of("--no-assume-unchanged", "--no-skip-worktree")) {
      git.run(Git.fields(overlooked.stream()), "update-index", flag, "-z", "--stdin");
    }
    return update(git, paths, left, scratch);
  }

  private static boolean isSparse(String entry, Path file) {
    return Character.toUpperCase(entry.charAt(0)) == 'S'
        && !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
  }

  private static boolean isText(String path) {
    return path.indexOf('\uFFFD') < 0;
  }

  /** A tree like this one, but with these paths as they are in the work tree. */
  static String ofSome(Git plain, String tree, Set<String> paths, Scratch scratch)
      throws IOException {
    Git git = plain.withIndex(scratch.next());
    git.text("read-tree", tree);
    return update(git, paths, List.of(), scratch).tree();
  }

  private static Snapshot update(Git git, Set<String> paths, List<String> left, Scratch scratch)
      throws IOException {
    Map<Path, Boolean> folders = new HashMap<>();
    List<String> present = new ArrayList<>();
    List<String> absent = new ArrayList<>();
    for (String path : paths) {
      Path file = git.top().resolve(path);
      boolean there =
          folders.computeIfAbsent(file.getParent(), Snapshot::isReal)
              && (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                  || Files.isSymbolicLink(file));
      (there ? present : absent).add(path);
    }
    git.run(Git.fields(absent.stream()), "update-index", "--force-remove", "-z", "--stdin");
    Filters filters = Filters.of(git, present);
    present.removeAll(filters.addLarge(scratch));
    git.run(Git.fields(present.stream()), "update-index", "--add", "--replace", "-z", "--stdin");
    return new Snapshot(git.text("write-tree"), left, filters.large());
  }

  /** Whether no link leads to the folder. Git does not look behind one. */
  static boolean isReal(Path folder) {
    return FilePaths.upFrom(folder).noneMatch(Files::isSymbolicLink);
  }
}
