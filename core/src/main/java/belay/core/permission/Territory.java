package belay.core.permission;

import belay.core.files.FilePaths;
import belay.core.process.Boundary;
import belay.core.process.Boundary.Access;
import belay.core.protocol.Confinement;
import belay.core.protocol.JobSpec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What is a project's to change and what is secret, for commands and file tools alike.
 *
 * @param belay Belay's own folders
 */
record Territory(Path project, List<Path> belay, Places places) {
  /** Whether the project is all of the user's home, so that confining to it would mean nothing. */
  boolean isTooWide() {
    return places.home().startsWith(project);
  }

  Boundary boundary(JobSpec spec, List<GitFolders> repositories) {
    boolean readOnly = spec.confinement() == Confinement.READ_ONLY;

    Map<Path, Access> areas = new HashMap<>();
    if (!readOnly) {
      places.temporary().stream()
          .filter(folder -> folder.getParent() != null)
          .forEach(folder -> areas.put(folder, Access.WRITE));
      areas.put(places.home(), Access.READ);
      Caches.forCommand(spec.command(), Path.of(spec.folder()), places)
          .forEach(cache -> areas.put(cache, Access.WRITE));
      areas.put(project, Access.WRITE);
      repositories.stream()
          .filter(git -> project.startsWith(git.top()))
          .forEach(git -> git.addTo(areas, Access.WRITE));
    }
    secrets().forEach(secret -> areas.put(secret, Access.NONE));
    pinWaysToGuarded(areas);
    repositories.stream()
        .filter(git -> !readOnly && !project.startsWith(git.top()))
        .forEach(git -> git.addTo(areas, Access.WRITE));
    return new Boundary(areas, project, spec.confinement() == Confinement.ONLINE);
  }

  /** Else a command could rename a folder above what is guarded, and put its own in that place. */
  private static void pinWaysToGuarded(Map<Path, Access> areas) {
    var before = new Boundary(Map.copyOf(areas), Path.of("/"), false);
    before.areas().keySet().stream()
        .filter(Files::exists)
        .forEach(
            area -> {
              for (Path above = area.getParent();
                  above != null && before.accessTo(above) == Access.WRITE;
                  above = above.getParent()) {
                areas.putIfAbsent(above, Access.WRITE);
              }
            });
  }

  /** A project that the user opened inside one of these is not secret from itself. */
  List<Path> secrets() {
    return Stream.concat(belay.stream().map(FilePaths::real), places.credentials().stream())
        .filter(secret -> !project.startsWith(secret))
        .toList();
  }

  /** For the file tools, which run inside Belay and so could read its memory through /proc. */
  Predicate<Path> isSecret() {
    List<Path> secrets = Stream.concat(secrets().stream(), Stream.of(Path.of("/proc"))).toList();
    return file -> secrets.stream().anyMatch(file::startsWith);
  }

  /** Whether the file is the project's, and nothing that git or Belay would act on. */
  boolean isOrdinary(Path file) {
    if (!file.startsWith(project) || isTooWide() || isSecret().test(file)) {
      return false;
    }
    Map<Path, Access> areas = new HashMap<>();
    Stream.of(project, file)
        .flatMap(place -> GitFolders.of(place).stream())
        .distinct()
        .forEach(git -> git.addTo(areas, Access.READ));
    areas.put(project, Access.WRITE);
    // Windows and macOS take other spellings for the same name.
    boolean inGit =
        Pattern.compile("(?i)(^|[/\\\\])(\\.git|git~1)[. ]*($|[/\\\\:])")
            .matcher(project.relativize(file).toString())
            .find();
    return !inGit && new Boundary(areas, project, false).accessTo(file) == Access.WRITE;
  }
}
