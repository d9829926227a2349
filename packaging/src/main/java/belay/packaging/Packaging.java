package belay.packaging;

import belay.app.settings.Release;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Packs what is on its own class path. */
final class Packaging {
  private Packaging() {}

  /** The arguments: the project's folder, Maven's repository, and whether to make installers. */
  public static void main(String[] args) throws IOException, InterruptedException {
    var build = new Build(Path.of(args[0]).normalize(), Release.version(), Platform.current());
    Tools.delete(build.work());
    Tools.delete(build.dist());
    Files.createDirectories(build.work());

    List<Path> jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.endsWith(".jar"))
            .map(Path::of)
            .toList();
    new Image(build, jars).make(Notices.of(jars, Path.of(args[1])));
    System.out.println("The launcher is " + build.launcher());

    if (Boolean.parseBoolean(args[2])) {
      Optional<String> identity =
          Optional.ofNullable(System.getenv("BELAY_SIGNING_IDENTITY")).filter(it -> !it.isBlank());
      switch (build.platform()) {
        case LINUX -> new LinuxPackages(build).make();
        case MACOS -> new DiskImage(build, identity).make();
        case WINDOWS -> new WindowsInstaller(build, identity).make();
      }
      System.out.println("The installers are in " + build.dist());
    }
  }
}
