package belay.core.files;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;

/** The folder that {@code ~} stands for: the one in HOME, as for a shell, or else the account's. */
public final class UserHome {
  private UserHome() {}

  public static Path of(Map<String, String> variables) {
    var named = new File(variables.getOrDefault("HOME", ""));
    return named.isAbsolute() ? named.toPath() : Path.of(System.getProperty("user.home"));
  }

  /** By the variables that Belay was started with, which commands inherit. */
  public static Path current() {
    return of(System.getenv());
  }

  /** The name with the home in the place of a leading {@code ~}. */
  public static String expand(String name) {
    return name.matches("(?s)~([/\\\\].*)?") ? current() + name.substring(1) : name;
  }
}
