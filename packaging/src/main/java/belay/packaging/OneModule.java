package belay.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import belay.packaging.rehearsal.Rehearsal;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Belay and its libraries as one module, to be linked into the runtime. An ahead-of-time cache is
 * tied to the times of the jars that it was trained on, which installing and copying change. The
 * runtime's own classes have no such tie.
 */
final class OneModule {
  static final String NAME = "belay";

  /** What describes one jar, and the classes that no module can hold. */
  private static final Pattern LEFT_OUT =
      Pattern.compile("[^/]*\\.class|META-INF/(.*\\.class|[^/]*\\.(MF|SF|RSA|DSA|EC)|maven/.*)");

  private final Map<String, byte[]> files = new TreeMap<>();
  private final Descriptor descriptor = new Descriptor();

  private OneModule() {}

  /** Where two jars have one file, the first wins, as on a class path. */
  static void merge(List<Path> jars, List<Path> javafx, Path target) throws IOException {
    var module = new OneModule();
    for (Path jar : jars) {
      module.add(jar);
    }
    String rehearsal = Rehearsal.class.getName().replace('.', '/') + ".class";
    try (InputStream in = requireNonNull(ClassLoader.getSystemResourceAsStream(rehearsal))) {
      module.add(rehearsal, in.readAllBytes());
    }
    module.files.put("module-info.class", module.descriptor.write(javafx));
    module.write(target);
  }

  private void add(Path path) throws IOException {
    try (var jar = new JarFile(path.toFile(), false, JarFile.OPEN_READ, Runtime.version())) {
      for (JarEntry entry : jar.versionedStream().filter(it -> !it.isDirectory()).toList()) {
        try (InputStream in = jar.getInputStream(entry)) {
          add(entry.getName(), in.readAllBytes());
        }
      }
    }
  }

  private void add(String name, byte[] bytes) throws IOException {
    if (name.equals("module-info.class")) {
      descriptor.addDescriptor(bytes);
    } else if (name.startsWith("META-INF/services/")) {
      descriptor.addProviders(name.substring(name.lastIndexOf('/') + 1), new String(bytes, UTF_8));
      files.putIfAbsent(name, bytes);
    } else if (!files.containsKey(name) && !LEFT_OUT.matcher(name).matches()) {
      boolean code = name.endsWith(".class");
      files.put(name, code ? OldClasses.renew(bytes) : bytes);
      if (code) {
        descriptor.addClass(bytes);
      } else if (name.startsWith("belay/") && name.endsWith(".css")) {
        StyleSheets.compile(bytes).ifPresent(it -> files.put(name.replaceFirst("css$", "bss"), it));
      }
    }
  }

  private void write(Path target) throws IOException {
    try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(target)))) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (var file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
  }
}
