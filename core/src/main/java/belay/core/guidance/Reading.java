package belay.core.guidance;

import belay.core.files.FileTrees;
import belay.core.protocol.Words;
import belay.core.storage.FileFaults;
import belay.core.workspace.TextFile;
import belay.core.workspace.text.Encoding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One pass over files. What goes wrong with one is noted for the user, and stops nothing. */
final class Reading {
  private static final int MOST_BYTES = 1_000_000;
  private static final int MOST_PROBLEMS = 50;

  private final Sources sources;
  private final Set<String> problems = new LinkedHashSet<>();

  Reading(Sources sources) {
    this.sources = sources;
  }

  Sources sources() {
    return sources;
  }

  List<String> problems() {
    return problems.stream().limit(MOST_PROBLEMS).toList();
  }

  void note(String problem) {
    problems.add(problem);
  }

  void skip(Path file, String cause) {
    note(sources.name(file) + " was not loaded: " + cause + ".");
  }

  /** Empty if the file is blank, or was skipped. */
  Optional<Document> read(Path file, Sources.Owner owner) {
    try {
      Path real = follow(file, owner);
      return Optional.of(new Document(file, real, owner, text(real)))
          .filter(document -> !document.text().isEmpty());
    } catch (IOException failure) {
      skip(file, cause(failure));
      return Optional.empty();
    }
  }

  /** Where a folder really is. Empty if there is none, or it was skipped. */
  Optional<Path> enter(Path folder, Sources.Owner owner) {
    try {
      return Files.isDirectory(folder) || Files.isSymbolicLink(folder)
          ? Optional.of(follow(folder, owner))
          : Optional.empty();
    } catch (IOException failure) {
      skip(folder, cause(failure));
      return Optional.empty();
    }
  }

  private Path follow(Path path, Sources.Owner owner) throws IOException {
    Path real = path.toRealPath();
    if (owner == Sources.Owner.PROJECT && !sources.isProjects(real)) {
      throw new IOException("it leads outside the project");
    }
    return real;
  }

  private static String text(Path file) throws IOException {
    try (InputStream in = TextFile.open(file)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new IOException("it is larger than " + Words.size(MOST_BYTES));
      }
      String text = Encoding.of(bytes, 0, bytes.length).decode(bytes);
      if (text.indexOf('\0') >= 0) {
        throw new IOException("it is not text. Save it as UTF-8");
      }
      return text.replace("\r\n", "\n").replace('\r', '\n').strip();
    }
  }

  private static String cause(IOException failure) {
    return failure instanceof NoSuchFileException
        ? "it is a link to nothing"
        : FileFaults.cause(failure);
  }

  /** The names in a folder, capitals first; none if it cannot be listed. */
  static List<String> names(Path folder) {
    return FileTrees.names(folder).sorted().toList();
  }

  /** The file with this name in any letter case. */
  static Optional<Path> find(Path folder, List<String> names, String name) {
    for (String other : names) {
      if (other.equalsIgnoreCase(name)) {
        return Optional.of(folder.resolve(other));
      }
    }
    return Optional.empty();
  }
}
