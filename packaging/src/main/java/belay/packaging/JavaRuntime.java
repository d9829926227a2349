package belay.packaging;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A Java runtime with Belay in it, and only the modules that Belay needs. */
final class JavaRuntime {
  /** No class names the demo's server. */
  private static final String MODULES = OneModule.NAME + ",jdk.httpserver";

  /** Reads the certificates that Windows trusts. */
  private static final String CERTIFICATES = ",jdk.crypto.mscapi";

  private JavaRuntime() {}

  /** Keeps {@code bin/java}, on which the watchdog and the demo's server run. */
  static void link(Path belay, List<Path> javafx, Path runtime, Platform platform)
      throws IOException, InterruptedException {
    boolean windows = platform == Platform.WINDOWS;
    Tools.run(
        "jlink",
        List.of(
            "--module-path="
                + Stream.concat(Stream.of(belay), javafx.stream())
                    .map(Path::toString)
                    .collect(joining(File.pathSeparator)),
            "--add-modules=" + MODULES + (windows ? CERTIFICATES : ""),
            "--exclude-resources=regex:/javafx[^/]*/[^/]*[.](so|dylib|dll)",
            "--no-header-files",
            "--no-man-pages",
            "--output=" + runtime));
    for (Path jar : javafx) {
      unpackLibraries(jar, runtime.resolve(windows ? "bin" : "lib"));
    }
    // So that those start quickly too. Unlike jlink's option, this makes only the usual archive.
    Tools.execute(runtime.resolve("bin/java"), "-Xshare:dump");
  }

  /** Left in their jar, JavaFX would copy them into the user's home at its first start. */
  private static void unpackLibraries(Path jar, Path folder) throws IOException {
    try (var zip = FileSystems.newFileSystem(jar);
        var libraries = Files.newDirectoryStream(zip.getPath("/"), "*.{so,dylib,dll}")) {
      for (Path library : libraries) {
        Path target = folder.resolve(library.getFileName().toString());
        if (Files.notExists(target)) {
          Files.copy(library, target);
        }
      }
    }
  }
}
