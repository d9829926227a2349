package belay.core.workspace;

import belay.core.files.FilePaths;
import belay.core.files.UserHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A project's folder, and what one conversation's model has read of it. */
public final class Workspace {
  private final Path root;
  private final Readings readings = new Readings();

  /** The root is a real path. */
  public Workspace(Path root) {
    this.root = root;
  }

  public Path root() {
    return root;
  }

  public Readings readings() {
    return readings;
  }

  /** Where a path really leads, through links, also if its last parts do not exist yet. */
  public Path resolve(String name) throws IOException {
    if (!Files.isDirectory(root)) {
      throw new IOException("the project's folder " + root + " is gone");
    }
    return real(root.resolve(UserHome.expand(name)));
  }

  static Path real(Path path) throws IOException {
    Path existing = path;
    while (existing.getParent() != null && !Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
      existing = existing.getParent();
    }
    Path real = existing.toRealPath();
    for (int i = existing.getNameCount(); i < path.getNameCount(); i++) {
      if (path.getName(i).toString().equals("..")) {
        throw new NoSuchFileException(path.toString());
      }
      real = real.resolve(path.getName(i));
    }
    return real.normalize();
  }

  /** A real path as a model is shown it: from the root and with slashes, if it is inside. */
  public String name(Path path) {
    return FilePaths.nameIn(root, path);
  }
}
