package belay.app.remote.ssh;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * This Belay.
 *
 * @param image the folder that it is installed in; absent when it runs from its classes
 */
public record Build(String version, @Nullable Path image) {
  /** Whether it runs on a system of which {@code uname -sm} says this. */
  boolean runsOn(String uname) {
    String system = System.getProperty("os.name").replace("Mac OS X", "Darwin");
    return oneNameEach(uname).equals(oneNameEach(system + " " + System.getProperty("os.arch")));
  }

  private static String oneNameEach(String system) {
    return system.replace("amd64", "x86_64").replace("arm64", "aarch64");
  }
}
