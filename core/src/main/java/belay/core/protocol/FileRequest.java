package belay.core.protocol;

import java.util.List;

/** Finds a project's files by name. It needs no conversation. */
public sealed interface FileRequest<R extends Reply> extends Request.Query<R> {
  /** Looks at the folder again, for files that have come or gone. */
  record ScanFiles(String folder) implements FileRequest<Reply.Done> {}

  /** Matches the letters, in order and in any case, against the paths of the last scan. */
  record FindFiles(String folder, String letters) implements FileRequest<Paths> {}

  /** The best few first: from the folder on, with slashes, and with one at the end of a folder. */
  record Paths(List<String> paths) implements Reply {}
}
