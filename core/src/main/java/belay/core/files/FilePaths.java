package belay.core.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Paths in the forms that Belay compares and shows them in. */
public final class FilePaths {
  private FilePaths() {}

  /** Where the path leads through links. One that leads nowhere is only normalised. */
  public static Path real(Path path) {
    try {
      // Asking first spares an exception, which costs more than the rest.
      return Files.exists(path) ? path.toRealPath() : path.normalize();
    } catch (IOException _) {
      return path.normalize();
    }
  }

  /** The path, then each folder above it. */
  public static Stream<Path> upFrom(Path path) {
    return Stream.iterate(path, Objects::nonNull, Path::getParent);
  }

  /** With forward slashes on every system. */
  public static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** From the root on and with slashes, if it is inside. */
  public static String nameIn(Path root, Path path) {
    return path.startsWith(root) ? slashed(root.relativize(path)) : path.toString();
  }
}
