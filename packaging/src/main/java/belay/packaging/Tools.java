package belay.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The JDK's tools, the system's programs, and files. */
final class Tools {
  private Tools() {}

  static void run(String name, List<String> arguments) throws IOException {
    var tool =
        ToolProvider.findFirst(name).orElseThrow(() -> new IOException("This JDK has no " + name));
    var printed = new StringWriter();
    var writer = new PrintWriter(printed);
    if (tool.run(writer, writer, arguments.toArray(String[]::new)) != 0) {
      throw new IOException(name + " failed: " + printed);
    }
  }

  /** Returns what the program printed. */
  static String execute(Object... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
            .redirectErrorStream(true)
            .start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command[0] + " failed: " + printed);
    }
    return printed;
  }

  /** A resource, with each {@code @NAME@} replaced by its value. */
  static String template(String resource, Map<String, String> values) throws IOException {
    try (InputStream in = requireNonNull(Tools.class.getResourceAsStream(resource), resource)) {
      String text = new String(in.readAllBytes(), UTF_8);
      for (var value : values.entrySet()) {
        text = text.replace("@" + value.getKey() + "@", value.getValue());
      }
      return text;
    }
  }

  static Path write(Path file, String text) throws IOException {
    return Files.writeString(withFolder(file), text);
  }

  static Path withFolder(Path file) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    return file;
  }

  static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (var tree = Files.walk(folder)) {
        for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
          // Unlike Files.delete, this also removes the files that Windows has as read-only.
          if (!path.toFile().delete()) {
            throw new IOException("Cannot delete " + path);
          }
        }
      }
    }
  }
}
