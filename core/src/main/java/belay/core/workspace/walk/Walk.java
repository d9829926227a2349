package belay.core.workspace.walk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import belay.core.git.Repository;
import belay.core.model.Cancellation;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;

/** One walk. It has threads of its own, since it would keep virtual threads' carriers busy. */
final class Walk {
  private static final int MOST_THREADS = 12;

  /** More entries than this are shared between threads. */
  private static final int BATCH = 64;

  private static final class Entry {
    final Path path;
    final String[] names;

    Entry(Path path, String[] folder) {
      this.path = path;
      names = Arrays.copyOf(folder, folder.length + 1);
      names[folder.length] = path.getFileName().toString();
    }

    boolean isNamed(String name) {
      return names[names.length - 1].equals(name);
    }
  }

  private final Path root;
  private final FilePattern wanted;
  private final Leaves leaves;
  private final Path usersRules;
  private final Visitor visitor;
  private final SortedMap<Path, IOException> failures = new ConcurrentSkipListMap<>();
  private volatile boolean stopped;

  Walk(Path root, FilePattern wanted, Path usersRules, Visitor visitor) {
    this.root = root;
    this.wanted = wanted;
    this.leaves = wanted.equals(FilePattern.ALL) ? Leaves.UNKNOWN : Leaves.under(root);
    this.usersRules = usersRules;
    this.visitor = visitor;
  }

  SortedMap<Path, IOException> run(Ignores inRoot, Cancellation cancellation) throws IOException {
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    try (var pool = new ForkJoinPool(threads);
        var _ = cancellation.onCancel(() -> stopped = true)) {
      List<Entry> entries = list(root, Walker.names(root));
      pool.invoke(ForkJoinTask.adapt(() -> visitFolder(root, entries, inRoot)));
    }
    if (stopped) {
      throw new InterruptedIOException("the user interrupted");
    }
    return failures;
  }

  private static List<Entry> list(Path folder, String[] names) throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      for (Path path : listing) {
        entries.add(new Entry(path, names));
      }
    } catch (DirectoryIteratorException failure) {
      throw failure.getCause();
    }
    return entries;
  }

  private void enter(Path folder, List<Entry> entries, Ignores above) {
    Ignores ignores = above;
    if (entries.stream().anyMatch(entry -> entry.isNamed(Repository.GIT))) {
      ignores = Ignores.atTop(folder, usersRules);
    }
    if (entries.stream().anyMatch(entry -> entry.isNamed(Ignores.FILE))) {
      ignores = ignores.within(folder);
    }
    visitFolder(folder, entries, ignores);
  }

  private void visitFolder(Path folder, List<Entry> entries, Ignores ignores) {
    entries.removeIf(entry -> entry.isNamed(Repository.GIT));
    if (leaves.include(folder)) {
      entries.removeIf(entry -> !wanted.admits(entry.names, root.getNameCount(), false));
    }
    visitAll(entries, ignores);
  }

  private void visitAll(List<Entry> entries, Ignores ignores) {
    if (entries.size() > BATCH) {
      int half = entries.size() / 2;
      ForkJoinTask.invokeAll(
          ForkJoinTask.adapt(() -> visitAll(entries.subList(0, half), ignores)),
          ForkJoinTask.adapt(() -> visitAll(entries.subList(half, entries.size()), ignores)));
      return;
    }
    List<ForkJoinTask<?>> subfolders = new ArrayList<>();
    for (Entry entry : entries) {
      attempt(entry.path, () -> visit(entry.path, entry.names, ignores, subfolders));
    }
    ForkJoinTask.invokeAll(subfolders);
  }

  private void visit(Path path, String[] names, Ignores ignores, List<ForkJoinTask<?>> subfolders)
      throws IOException {
    var attributes = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
    // A junction on Windows is both.
    boolean folder = attributes.isDirectory() && !attributes.isOther();
    if (!wanted.admits(names, root.getNameCount(), folder)) {
      return;
    }
    boolean excluded = ignores.excludes(names, folder);
    if (excluded && !ignores.tracks(names) && !visitor.wantsIgnored(path)) {
      return;
    }
    if (!folder) {
      visitor.file(path, attributes);
    } else if (visitor.enters(path)) {
      Ignores inside = excluded ? ignores.excludingAll() : ignores;
      subfolders.add(
          ForkJoinTask.adapt(() -> attempt(path, () -> enter(path, list(path, names), inside))));
    }
  }

  private interface Step {
    void take() throws IOException;
  }

  private void attempt(Path path, Step step) {
    try {
      if (!stopped) {
        step.take();
      }
    } catch (NoSuchFileException _) {
      // What has just been deleted is not missed.
    } catch (IOException failure) {
      failures.put(path, failure);
    } catch (RuntimeException fault) {
      stopped = true;
      throw fault;
    }
  }
}
