package belay.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the files in which other programs keep a few lines, whatever stands in their place. */
public final class SmallFiles {
  private static final int MOST_BYTES = 1 << 20;

  private SmallFiles() {}

  /** Its first MiB as UTF-8. Empty unless it is a regular file that can be read. */
  public static String text(Path file) {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(MOST_BYTES), UTF_8);
    } catch (IOException _) {
      return "";
    }
  }
}
