package belay.core.git;

import belay.core.protocol.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Where git's HEAD is. There is none outside a repository, or if its files cannot be read. */
public final class GitHead {
  private static final String REF = "ref: ";
  private static final int SHORT = 7;
  private static final int LONGEST = 200;

  private GitHead() {}

  /** Such as "main at 1a2b3c4". */
  public static Optional<String> of(Path project) {
    return repository(project).flatMap(git -> head(git).flatMap(head -> describe(head, git)));
  }

  /** The branch alone, or the commit where there is none. */
  public static Optional<String> branch(Path project) {
    // A repository that keeps its refs in tables has a name here that no branch can have.
    return repository(project)
        .flatMap(GitHead::head)
        .map(GitHead::name)
        .filter(name -> !name.equals(".invalid"));
  }

  private static Optional<Repository> repository(Path project) {
    return Repository.topOf(project).map(Repository::at);
  }

  private static Optional<String> head(Repository git) {
    return Repository.line(git.own().resolve("HEAD"), "");
  }

  private static String name(String head) {
    return head.startsWith(REF)
        ? Words.headline(head.replaceFirst("^ref: (refs/heads/)?", ""), LONGEST)
        : shortened(head);
  }

  private static Optional<String> describe(String head, Repository git) {
    if (!head.startsWith(REF)) {
      return Optional.of(name(head));
    }
    try {
      Optional<String> commit = commit(head.substring(REF.length()), git);
      return Optional.of(
          name(head) + commit.map(it -> " at " + shortened(it)).orElse(" with no commit"));
    } catch (IOException | UncheckedIOException | InvalidPathException _) {
      return Optional.empty();
    }
  }

  private static Optional<String> commit(String ref, Repository git) throws IOException {
    Optional<String> loose = Repository.line(git.common().resolve(ref), "");
    Path packed = git.common().resolve("packed-refs");
    if (loose.isPresent() || !Files.isRegularFile(packed)) {
      return loose;
    }
    try (Stream<String> lines = Files.lines(packed)) {
      return lines.filter(line -> line.endsWith(" " + ref)).findFirst();
    }
  }

  private static String shortened(String commit) {
    return commit.substring(0, Math.min(SHORT, commit.length()));
  }
}
