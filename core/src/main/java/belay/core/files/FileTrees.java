package belay.core.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Folders with all that is in them. */
public final class FileTrees {
  private FileTrees() {}

  /** The names in a folder, in no order. None if it cannot be listed. */
  public static Stream<String> names(Path folder) {
    return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of);
  }

  /** It follows no link. */
  public static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList().reversed()) {
        Files.deleteIfExists(file);
      }
    }
  }
}
