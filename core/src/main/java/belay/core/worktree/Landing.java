package belay.core.worktree;

import static java.util.Objects.requireNonNull;

import belay.core.storage.FileFaults;
import belay.core.workspace.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Puts files into the project: all of them or, after a failure, none. */
final class Landing {
  interface Step {
    void take() throws IOException;
  }

  private final Git project;
  private final Scratch scratch;
  private final Deque<Step> retreat = new ArrayDeque<>();

  Landing(Git project, Scratch scratch) {
    this.project = project;
    this.scratch = scratch;
  }

  /** If the last step fails, the files are taken back too. */
  void land(List<Arrival> files, Set<String> large, Step last) throws IOException {
    List<Arrival> written = files.stream().filter(file -> file.after().exists()).toList();
    Path staged = stage(written, large);
    try {
      for (Arrival file : files) {
        if (!file.after().exists()) {
          delete(project.top().resolve(file.path()));
        }
      }
      for (Arrival file : written) {
        write(staged.resolve(file.path()), file);
      }
      last.take();
    } catch (IOException failure) {
      retreat(failure);
    }
  }

  private void retreat(IOException cause) throws IOException {
    String outcome = "Nothing was changed";
    for (Step step : retreat) {
      try {
        step.take();
      } catch (IOException failure) {
        outcome = "Not all could be put back: " + FileFaults.causeAndFile(failure);
      }
    }
    throw new IOException(FileFaults.causeAndFile(cause) + ". " + outcome, cause);
  }

  /** Git writes them out, so that line endings and links are as in any checkout. */
  private Path stage(List<Arrival> files, Set<String> large) throws IOException {
    Git git = project.withIndex(scratch.next());
    Stream<String> entries =
        files.stream().map(it -> it.after().mode() + " " + it.after().blob() + "\t" + it.path());
    git.run(Git.fields(entries), "update-index", "-z", "--index-info");
    if (git.names("", "ls-files", "-z").size() != files.size()) {
      throw new IOException("the worktree has a file whose name git does not allow");
    }
    Path folder = scratch.next();
    git.text("checkout-index", "--all", "--prefix=" + folder + "/");
    Lfs lfs = Lfs.of(project, scratch);
    for (Arrival file : files) {
      if (large.contains(file.path())) {
        lfs.fill(folder.resolve(file.path()));
      }
    }
    return folder;
  }

  private void delete(Path file) throws IOException {
    Path spare = copy(file, scratch.next());
    Files.delete(file);
    retreat.push(() -> copy(spare, file));
    for (Path above = file.getParent();
        above != null && !above.equals(project.top()) && above.toFile().delete();
        above = above.getParent()) {
      Path emptied = above;
      retreat.push(() -> Files.createDirectory(emptied));
    }
  }

  private void write(Path source, Arrival arrival) throws IOException {
    Path file = project.top().resolve(arrival.path());
    makeFolder(requireNonNull(file.getParent()));
    if (arrival.before().exists()) {
      Path spare = copy(file, scratch.next());
      if (arrival.before().isFile() && arrival.after().isFile() && AtomicFile.isUnix(file)) {
        keepPermissions(file, source, arrival);
      }
      AtomicFile.copyOver(source, file);
      retreat.push(() -> AtomicFile.copyOver(spare, file));
    } else {
      if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
        Files.delete(file);
        retreat.push(() -> Files.createDirectory(file));
      }
      copy(source, file);
      retreat.push(() -> Files.delete(file));
    }
  }

  /** Git knows only whether a file is executable, so a private one would become public. */
  private static void keepPermissions(Path old, Path fresh, Arrival arrival) throws IOException {
    int mode = (int) Files.getAttribute(old, "unix:mode") & 0777;
    if (arrival.before().isExecutable() != arrival.after().isExecutable()) {
      mode = arrival.after().isExecutable() ? mode | ((mode & 0444) >> 2) : mode & 0666;
    }
    Files.setAttribute(fresh, "unix:mode", mode);
  }

  private void makeFolder(Path folder) throws IOException {
    if (!Snapshot.isReal(folder)) {
      throw new IOException(folder + " lies behind a symbolic link");
    }
    if (!Files.isDirectory(folder)) {
      makeFolder(requireNonNull(folder.getParent()));
      Files.createDirectory(folder);
      retreat.push(() -> Files.delete(folder));
    }
  }

  private static Path copy(Path from, Path to) throws IOException {
    return Files.copy(from, to, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
  }
}
