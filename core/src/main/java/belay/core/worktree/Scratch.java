package belay.core.worktree;

import belay.core.storage.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A private folder for the length of one request. */
final class Scratch implements AutoCloseable {
  private final Path folder;
  private int names;

  Scratch(Path parent) throws IOException {
    folder = Files.createTempDirectory(PrivateFiles.createFolder(parent), "worktree");
  }

  /** A path at which there is nothing yet. */
  Path next() {
    return folder.resolve(Integer.toString(names++));
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files.toList().reversed().stream().map(Path::toFile).forEach(File::delete);
    }
  }
}
