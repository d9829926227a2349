package belay.core.storage;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Folders that only their owner can enter. On Windows the user's profile already sees to that. */
public final class PrivateFiles {
  private PrivateFiles() {}

  /** Replaces a file, or the one that it links to, in one step. */
  public static void replace(Path path, byte[] content) throws IOException {
    Path target = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
    Path folder = createFolder(requireNonNull(target.getParent()));
    // A temporary file is its owner's alone from the start, and stays so when it is moved.
    Path draft = Files.createTempFile(folder, ".belay", ".tmp");
    try {
      Files.move(Files.write(draft, content, WRITE, SYNC), target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  public static Path createFolder(Path folder) throws IOException {
    if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return Files.createDirectories(folder);
    }
    var ownerOnly = PosixFilePermissions.fromString("rwx------");
    return Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(ownerOnly));
  }
}
