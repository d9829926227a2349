package belay.core.worktree;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Files as they are on disk, as a tree in git's store. No index of the user's is changed for it.
 *
 * @param left what the tree cannot hold: nested repositories, and names that are not text
 */
record Snapshot(String tree, List<String> left) {
  private static final String SPARSE = "S";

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
    List<String> assumed = new ArrayList<>();
    for (String entry : git.names("", "ls-files", "-z", "--stage", "-v")) {
      String path = entry.substring(entry.indexOf('\t') + 1);
      if (!isText(path)) {
        left.add(path);
      } else if (entry.startsWith(Version.SUBMODULE, 2)) {
        if (Files.exists(git.top().resolve(path).resolve(".git"))) {
          left.add(path + "/");
        }
      } else if (!entry.startsWith(SPARSE)) {
        paths.add(path);
        if (Character.isLowerCase(entry.charAt(0))) {
          assumed.add(path);
        }
      }
    }
    git.run(Git.fields(assumed.stream()), "update-index", "--no-assume-unchanged", "-z", "--stdin");
    return new Snapshot(update(git, paths), left);
  }

  private static boolean isText(String path) {
    return path.indexOf('\uFFFD') < 0;
  }

  /** A tree like this one, but with these paths as they are in the work tree. */
  static String ofSome(Git plain, String tree, Set<String> paths, Scratch scratch)
      throws IOException {
    Git git = plain.withIndex(scratch.next());
    git.text("read-tree", tree);
    return update(git, paths);
  }

  private static String update(Git git, Set<String> paths) throws IOException {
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
    git.run(Git.fields(present.stream()), "update-index", "--add", "--replace", "-z", "--stdin");
    return git.text("write-tree");
  }

  /** Whether no link leads to the folder. Git does not look behind one. */
  static boolean isReal(Path folder) {
    return Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .noneMatch(Files::isSymbolicLink);
  }
}
