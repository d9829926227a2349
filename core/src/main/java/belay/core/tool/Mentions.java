package belay.core.tool;

import belay.core.job.Reports;
import belay.core.model.Cancellation;
import belay.core.protocol.Attachment;
import belay.core.workspace.Workspace;
import belay.core.workspace.text.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** Gives the model what read_file would say of the files that the user has mentioned. */
public record Mentions(Workspace workspace, Reports reports) {
  /** All mentions together get the room of so many reads. */
  private static final long READS = 2;

  /** Drops those that name nothing in the project, such as a Java annotation. */
  public List<Attachment> fill(List<Attachment> attachments) {
    List<Attachment> real =
        attachments.stream()
            .filter(it -> !(it instanceof Attachment.Mention) || exists(it.name()))
            .toList();
    long mentions = real.stream().filter(Attachment.Mention.class::isInstance).count();
    var share = new Reports((int) (reports.budget() * READS / Math.max(READS, mentions)));
    return real.stream()
        .map(it -> it instanceof Attachment.Mention ? read(it.name(), share) : it)
        .toList();
  }

  private boolean exists(String name) {
    try {
      Path path = workspace.resolve(name);
      return path.startsWith(workspace.root()) && Files.exists(path);
    } catch (IOException | InvalidPathException _) {
      return false;
    }
  }

  private Attachment read(String name, Reports share) {
    try {
      Result result =
          new FileView(workspace, share, new Cancellation())
              .read(workspace.resolve(name), new Page.Place(1, 0), Integer.MAX_VALUE);
      return new Attachment.Mention(name, result.text(), result.picture());
    } catch (IOException failure) {
      return new Attachment.Mention(name, "[not read: " + failure.getMessage() + "]", null);
    }
  }
}
