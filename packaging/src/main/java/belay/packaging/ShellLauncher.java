package belay.packaging;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;

/**
 * The launcher for a terminal on Linux and macOS. The one of jpackage can neither choose a cache
 * nor give Java a locale, and on Linux it searches the package database twice at every start.
 */
final class ShellLauncher {
  private ShellLauncher() {}

  static void write(Build build) throws IOException {
    Platform platform = build.platform();
    String options =
        Image.launcherOptions("$APPDIR/$cache.aot").stream()
            .collect(joining("\" \\\n  \"", "\"", "\""));
    String script =
        Tools.template(
            "launcher.sh",
            Map.of(
                "LAUNCHER", platform.launcher,
                "APP", platform.app,
                "RUNTIME", platform.runtime,
                "OPTIONS", options,
                "WINDOW_HEAP", String.join(" ", Image.WINDOW_HEAP),
                "MAIN", Image.MAIN));
    Path launcher = Tools.write(build.launcher(), script);
    Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwxr-xr-x"));
    if (platform == Platform.LINUX) {
      Files.delete(build.root().resolve("lib/libapplauncher.so"));
      Files.delete(build.app().resolve("belay.cfg"));
    }
  }
}
