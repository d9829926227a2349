package belay.core.shell;

import belay.core.files.FilePaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What makes two commands the same one, and which builds they run.
 *
 * @param clauses the command without what a retry would vary
 * @param builds the folders whose build output it writes, by tool
 * @param detachedBuilds those of them that it puts in the background
 * @param detaches whether it says {@code &}
 */
public record Identity(
    Path folder,
    List<Clause> clauses,
    Set<Build> builds,
    Set<Build> detachedBuilds,
    boolean detaches) {
  public static Identity of(String command, Path startingFolder) {
    List<Clause> written = Trimmings.unwrapped(Clause.split(Folders.withSlashes(command)));
    List<Clause> clauses = new ArrayList<>();
    Set<Build> builds = new HashSet<>();
    Set<Build> detached = new HashSet<>();
    Set<Build> ofThisList = new HashSet<>();
    Path folder = FilePaths.real(startingFolder);
    Path current = folder;
    int depth = 0;
    for (Clause clause : written) {
      Optional<Path> entered = Folders.enteredBy(clause, current);
      current = entered.orElse(current);
      Build.of(clause, current).ifPresent(ofThisList::add);
      builds.addAll(ofThisList);
      depth += clause.then().equals("(") ? 1 : clause.then().equals(")") ? -1 : 0;
      if (clause.then().equals("&")) {
        detached.addAll(ofThisList);
        ofThisList.clear();
      } else if (clause.then().equals(";") && depth == 0) {
        ofThisList.clear();
      }
      if (clauses.isEmpty() && entered.isPresent()) {
        folder = current;
      } else if (!clauses.isEmpty() || !Trimmings.isPreamble(clause)) {
        clauses.add(clause);
      }
    }
    return new Identity(
        folder,
        Trimmings.removeFrom(clauses),
        builds,
        detached,
        written.stream().anyMatch(clause -> clause.then().equals("&")));
  }

  /** What still runs once the shell has exited. */
  public Identity ofLeftovers() {
    return new Identity(folder, clauses, detachedBuilds, detachedBuilds, detaches);
  }

  public boolean isSameAs(Identity other) {
    return folder.equals(other.folder) && clauses.equals(other.clauses);
  }

  /** The build tool, if any, whose output both would write. */
  public Optional<String> clashWith(Identity other) {
    return builds.stream()
        .filter(build -> other.builds.stream().anyMatch(build::overlaps))
        .map(Build::tool)
        .findFirst();
  }
}
