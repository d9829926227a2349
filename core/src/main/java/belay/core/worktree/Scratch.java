package belay.core.worktree;

import belay.core.files.FileTrees;
import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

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
  public void close() {
    try {
      FileTrees.delete(folder);
    } catch (IOException _) {
      // What stays is in nobody's way, and the request has been served.
    }
  }
}
