package belay.core.engine;

import belay.core.files.UserHome;
import belay.core.protocol.Browse;
import belay.core.protocol.Refusal;
import belay.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lists folders, for a client that cannot see this machine's disk. */
final class BrowseHandler {
  private static final int MOST_FOLDERS = 2000;

  private BrowseHandler() {}

  /** A relative path begins at the home folder. */
  static Browse.Folder list(String path) {
    try {
      Path folder = new Workspace(UserHome.current()).resolve(path).toRealPath();
      List<String> names = folders(folder);
      int shown = Math.min(names.size(), MOST_FOLDERS);
      String parent = Objects.toString(folder.getParent(), null);
      return new Browse.Folder(
          folder.toString(), parent, names.subList(0, shown), names.size() - shown);
    } catch (AccessDeniedException failure) {
      throw new Refusal("You may not open " + path + ".", failure);
    } catch (IOException | InvalidPathException failure) {
      throw new Refusal("There is no folder " + path + ".", failure);
    }
  }

  private static List<String> folders(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(Files::isDirectory)
          .map(entry -> entry.getFileName().toString())
          .sorted(
              Comparator.comparing((String name) -> name.startsWith("."))
                  .thenComparing(String.CASE_INSENSITIVE_ORDER))
          .toList();
    }
  }
}
