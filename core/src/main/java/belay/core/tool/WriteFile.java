package belay.core.tool;

import belay.core.protocol.Label;
import belay.core.workspace.TextFile;
import belay.core.workspace.edit.Edit;
import java.io.IOException;

/** Creates a file, or replaces one that the model has seen. */
final class WriteFile implements Tool<WriteFile.Args> {
  record Args(String path, String content) {}

  @Override
  public About<Args> about() {
    return new About<>(
        "write_file",
        "Creates a file, with its folders, or replaces the whole of one that you have read.",
        Args.class);
  }

  @Override
  public boolean isOfferedTo(Role agent) {
    return agent != Role.READ_ONLY_SUBAGENT;
  }

  @Override
  public Label label(Args args) {
    return new Label("Writing", "Wrote", args.path());
  }

  @Override
  public Result run(Args args, Call call) throws ToolFailure, IOException {
    var change = FileChange.open(args.path(), call);
    TextFile file = change.before();
    return switch (call.workspace().readings().knowledgeOf(file)) {
      case WHOLE -> change.save(Edit.rewrite(file.text(), args.content()), "");
      case NONE -> throw refusal("not read first", "The file exists and you have not read it");
      case PARTIAL ->
          throw refusal("not read first", "You have not read all of the file as it is now");
      case OUTDATED ->
          throw refusal("changed since read", "The file has changed since you read it");
    };
  }

  private static ToolFailure refusal(String summary, String reason) {
    return new ToolFailure(
        summary, reason + ", so nothing was written. Read it first, or use edit_file.");
  }
}
