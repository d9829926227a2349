package belay.core.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks into a folder on the engine's machine. The path may begin with {@code ~}. */
public record Browse(String path) implements Request.Query<Browse.Folder> {
  /**
   * A folder and the names of those in it, hidden ones last.
   *
   * @param omitted how many more there are
   */
  public record Folder(String path, @Nullable String parent, List<String> folders, int omitted)
      implements Reply {}
}
