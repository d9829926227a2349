package belay.packaging;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Java runtime with JavaFX and only the modules that Belay uses. */
final class JavaRuntime {
  /**
   * {@code jdk.httpserver} is the demo's server, and {@code java.net.http} the MCP SDK's client.
   */
  private static final String MODULES =
      "java.logging,java.net.http,javafx.controls,jdk.httpserver,jdk.unsupported";

  /** Reads the certificates that Windows trusts. */
  private static final String CERTIFICATES = ",jdk.crypto.mscapi";

  private JavaRuntime() {}

  /** Keeps {@code bin/java}, on which the watchdog and the demo's server run. */
  static void link(List<Path> javafx, Path runtime, Platform platform) throws IOException {
    Tools.run(
        "jlink",
        List.of(
            "--module-path="
                + javafx.stream().map(Path::toString).collect(joining(File.pathSeparator)),
            "--add-modules=" + MODULES + (platform == Platform.WINDOWS ? CERTIFICATES : ""),
            "--exclude-resources=regex:/javafx[^/]*/[^/]*[.](so|dylib|dll)",
            "--strip-java-debug-attributes",
            "--no-header-files",
            "--no-man-pages",
            "--generate-cds-archive",
            "--output=" + runtime));
    for (Path jar : javafx) {
      unpackLibraries(jar, runtime.resolve(platform.libraries));
    }
    // These archives serve heaps and object layouts that Belay never runs with.
    try (var archives =
        Files.find(
            runtime, 3, (path, _) -> path.getFileName().toString().matches("classes_.*\\.jsa"))) {
      for (Path archive : archives.toList()) {
        Tools.delete(archive);
      }
    }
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
