package belay.packaging;

import java.nio.file.Path;

/** What is being built, and where its parts go. */
record Build(Path project, String version, Platform platform) {
  static final String SUMMARY = "A desktop harness for coding agents";

  Path work() {
    return project.resolve("packaging/target/image");
  }

  Path dist() {
    return project.resolve("dist");
  }

  /** The folder that holds all of Belay. */
  Path root() {
    return dist().resolve(platform.root);
  }

  Path launcher() {
    return root().resolve(platform.launcher);
  }

  /** The launchers' configuration, and the caches. */
  Path app() {
    return root().resolve(platform.app);
  }

  Path java() {
    return root().resolve(platform.runtime).resolve("bin/java");
  }

  Path icon(String extension) {
    return project.resolve("icons/belay." + extension);
  }

  Path installer(String extension) {
    String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
    return dist().resolve("belay-%s-%s.%s".formatted(version, processor, extension));
  }
}
