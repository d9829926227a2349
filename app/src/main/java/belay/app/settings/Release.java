package belay.app.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The version in the pom, which the build writes into a resource. */
public final class Release {
  private Release() {}

  /** "Belay 1.2.0". */
  public static String name() {
    return "Belay " + version();
  }

  public static String version() {
    try (InputStream in = requireNonNull(Release.class.getResourceAsStream("version.txt"))) {
      return new String(in.readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What a report of a fault needs to say. */
  public static String withSystem() {
    return "%s, Java %s, %s %s"
        .formatted(
            name(),
            Runtime.version(),
            System.getProperty("os.name"),
            System.getProperty("os.arch"));
  }
}
