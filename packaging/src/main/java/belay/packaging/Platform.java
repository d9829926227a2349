package belay.packaging;

/** How jpackage lays an image out. The root is in {@code dist}, and the rest is in the root. */
enum Platform {
  LINUX("belay", "bin/belay", "lib/app", "lib/runtime", "."),
  MACOS(
      "belay/Belay.app",
      "Contents/Resources/bin/belay",
      "Contents/app",
      "Contents/runtime/Contents/Home",
      "Contents/Resources"),
  WINDOWS("Belay", "Belay.exe", "app", "runtime", ".");

  final String root;

  /** The one for a terminal. */
  final String launcher;

  final String app;
  final String runtime;
  final String documents;

  Platform(String root, String launcher, String app, String runtime, String documents) {
    this.root = root;
    this.launcher = launcher;
    this.app = app;
    this.runtime = runtime;
    this.documents = documents;
  }

  static Platform current() {
    String name = System.getProperty("os.name");
    return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
  }
}
