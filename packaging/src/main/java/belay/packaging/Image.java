package belay.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Belay with its own runtime, its launchers and its trained caches. */
record Image(Build build, List<Path> jars) {
  static final String MAIN = OneModule.NAME + "/belay.app.Main";

  /** A cache is accepted only under the options that it was trained with. */
  static final List<String> JAVA_OPTIONS =
      List.of(
          "--enable-native-access=belay,javafx.graphics",
          // For the name by which the desktop knows the window.
          "--add-exports=javafx.graphics/com.sun.glass.ui=belay",
          // For the timer of frames that rests.
          "--add-exports=javafx.graphics/com.sun.javafx.tk=belay",
          "--add-opens=javafx.graphics/com.sun.javafx.tk.quantum=belay",
          "-XX:+UseSerialGC",
          // Room for all that a run allocates before its first request.
          "-Xms32m",
          "-XX:NewSize=20m",
          "-XX:-UsePerfData",
          // The JVM's own warnings would go to standard output, into the answer.
          "-Xlog:disable",
          // Otherwise the cache holds machine code for the processor that it was trained on.
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-AOTAdapterCaching");

  /** Room for all that the first frame allocates, so that no collection holds it up. */
  static final List<String> WINDOW_HEAP = List.of("-Xms112m", "-XX:NewSize=80m");

  void make(String notices) throws IOException, InterruptedException {
    var byKind =
        jars.stream()
            .collect(
                Collectors.partitioningBy(it -> it.getFileName().toString().startsWith("javafx-")));
    List<Path> javafx = byKind.getOrDefault(true, List.of());
    Path module = build.work().resolve("belay.jar");
    OneModule.merge(byKind.getOrDefault(false, List.of()), javafx, module);
    Path runtime = build.work().resolve("runtime");
    JavaRuntime.link(module, javafx, runtime, build.platform());
    pack(runtime);

    Path documents = build.root().resolve(build.platform().documents);
    Files.copy(build.project().resolve("LICENSE"), documents.resolve("LICENSE"));
    Files.writeString(documents.resolve("THIRD-PARTY.txt"), notices);
    new Training(build).run();
    if (build.platform() == Platform.MACOS) {
      DiskImage.seal(build);
    }
  }

  private void pack(Path runtime) throws IOException {
    var arguments = new ArrayList<>(List.of("--type", "app-image", "--module", MAIN));
    arguments.addAll(List.of("--runtime-image", runtime.toString(), "--vendor", "Belay"));
    arguments.addAll(List.of("--dest", build.root().resolve("..").normalize().toString()));
    arguments.addAll(ownArguments());
    for (String option : launcherOptions("$APPDIR/window.aot")) {
      arguments.addAll(List.of("--java-options", option));
    }
    WINDOW_HEAP.forEach(option -> arguments.addAll(List.of("--java-options", option)));
    Tools.run("jpackage", arguments);

    if (build.platform() == Platform.WINDOWS) {
      Path console = build.app().resolve("Belay.cfg");
      Files.write(
          console,
          Files.readAllLines(console).stream()
              .filter(line -> WINDOW_HEAP.stream().noneMatch(line::endsWith))
              .map(line -> line.replace("window.aot", "run.aot"))
              .toList());
    } else {
      ShellLauncher.write(build);
    }
  }

  /** The launchers replace {@code $ROOTDIR} and {@code $APPDIR}. */
  static List<String> launcherOptions(String cache) {
    var options = new ArrayList<>(JAVA_OPTIONS);
    options.addAll(List.of("-Dbelay.image=$ROOTDIR", "-XX:AOTCache=" + cache));
    return options;
  }

  private List<String> ownArguments() throws IOException {
    return switch (build.platform()) {
      case LINUX -> named("belay", build.version(), "png");
      // The number of a bundle's build cannot start with 0. People see the version; see DiskImage.
      case MACOS ->
          named("Belay", "1" + build.version(), "icns", "--mac-app-category", "developer-tools");
      case WINDOWS -> {
        Path window = Files.writeString(build.work().resolve("belayw"), "win-console=false");
        yield named(
            "Belay", build.version(), "ico", "--win-console", "--add-launcher", "belayw=" + window);
      }
    };
  }

  private List<String> named(String name, String version, String icon, String... more) {
    var arguments = new ArrayList<>(List.of("--name", name, "--app-version", version));
    arguments.addAll(List.of("--icon", build.icon(icon).toString()));
    arguments.addAll(List.of(more));
    return arguments;
  }
}
