package belay.core.checkpoint;

import belay.core.protocol.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads where git's HEAD is from git's own files, so that git need not be installed. */
public final class GitHead {
  private interface Reading {
    Optional<String> in(Path gitFolder) throws IOException;
  }

  private static final int SHORT = 7;
  private static final int LONGEST = 200;

  private GitHead() {}

  /** Such as "main at 1a2b3c4". None outside a repository, or if its files cannot be read. */
  static Optional<String> of(Path project) {
    return find(project, GitHead::read);
  }

  /** The branch alone, or the commit where there is none. */
  public static Optional<String> branch(Path project) {
    // A repository that keeps its refs in tables has a name here that no branch can have.
    return find(project, own -> line(own.resolve("HEAD"), "").map(GitHead::name))
        .filter(name -> !name.equals(".invalid"));
  }

  private static String name(String head) {
    return head.startsWith("ref: ")
        ? Words.headline(head.replaceFirst("^ref: (refs/heads/)?", ""), LONGEST)
        : shortened(head);
  }

  private static Optional<String> find(Path project, Reading reading) {
    Optional<Path> git =
        Stream.iterate(project, folder -> folder != null, Path::getParent)
            .map(folder -> folder.resolve(".git"))
            .filter(Files::exists)
            .findFirst();
    try {
      return git.isEmpty()
          ? Optional.empty()
          : reading.in(
              line(git.get(), "gitdir: ").map(git.get()::resolveSibling).orElse(git.get()));
    } catch (IOException | InvalidPathException _) {
      return Optional.empty();
    }
  }

  private static Optional<String> read(Path own) throws IOException {
    Path common = line(own.resolve("commondir"), "").map(own::resolve).orElse(own);
    Optional<String> ref = line(own.resolve("HEAD"), "ref: ");
    if (ref.isEmpty()) {
      return line(own.resolve("HEAD"), "").map(GitHead::shortened);
    }
    Optional<String> commit = line(common.resolve(ref.get()), "");
    Path packed = common.resolve("packed-refs");
    if (commit.isEmpty() && Files.isRegularFile(packed)) {
      commit =
          Files.readAllLines(packed).stream().filter(l -> l.endsWith(" " + ref.get())).findFirst();
    }
    String branch = ref.get().replaceFirst("^refs/heads/", "");
    return Optional.of(
        branch + commit.map(name -> " at " + shortened(name)).orElse(" with no commit"));
  }

  /** The rest of a file's first line, if that starts so. */
  private static Optional<String> line(Path file, String start) throws IOException {
    return (Files.isRegularFile(file) ? Files.readString(file) : "")
        .lines()
        .findFirst()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()));
  }

  private static String shortened(String commit) {
    return commit.substring(0, Math.min(SHORT, commit.length()));
  }
}
