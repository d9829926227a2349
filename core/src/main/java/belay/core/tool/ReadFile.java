package belay.core.tool;

import static java.util.Objects.requireNonNullElse;

import belay.core.conversation.About;
import belay.core.permission.Action;
import belay.core.protocol.Label;
import belay.core.workspace.text.Page;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads a picture, or a page of a text file or of a folder's names. */
final class ReadFile implements Lookup<ReadFile.Args> {

  record Args(
      @Hint("Absolute, or from the project's folder, as for all file tools") String path,
      @Nullable Long fromLine,
      @Nullable Integer lines,
      @Hint("Only to go on in a line that was cut") @Nullable Long fromByte) {
    Page.Place from() {
      return new Page.Place(
          Math.max(1, requireNonNullElse(fromLine, 1L)), requireNonNullElse(fromByte, 0L));
    }
  }

  @Override
  public About<Args> about() {
    return new About<>(
        "read_file",
        "Reads a text file or an image, or lists a folder. Each line comes after its number and a tab, which are not in the file. A long file comes in parts.",
        Args.class);
  }

  @Override
  public Label label(Args args) {
    return new Label("Reading", "Read", args.path());
  }

  @Override
  public Work prepare(Args args, Call call) throws ToolFailure, IOException {
    Path path = call.workspace().resolve(args.path());
    call.require(new Action.Read(path));
    var view = new FileView(call.workspace(), call.reports(), call.interruption().cancellation());
    int lines = args.lines() == null || args.lines() == 0 ? Integer.MAX_VALUE : args.lines();
    return () -> view.read(path, args.from(), lines);
  }
}
