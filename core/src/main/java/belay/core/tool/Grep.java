package belay.core.tool;

import static belay.core.tool.FileSearch.MOST_ROWS;

import belay.core.conversation.About;
import belay.core.protocol.Label;
import belay.core.workspace.search.LinePattern;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds lines in files. */
final class Grep implements Lookup<Grep.Args> {
  record Args(
      String pattern,
      @Nullable String path,
      @Hint("Only in files such as *.ts") @Nullable String glob,
      @Hint("Give file names, not lines") @Nullable Boolean filesOnly) {}

  @Override
  public About<Args> about() {
    return new About<>(
        "grep",
        "Finds the lines under path that match a regex; (?i) ignores case. Skips what git ignores.",
        Args.class);
  }

  @Override
  public Label label(Args args) {
    return new Label("Searching for", "Searched for", args.pattern());
  }

  @Override
  public Work prepare(Args args, Call call) throws ToolFailure, IOException {
    var pattern = new LinePattern(Waiting.search("pattern", args.pattern()));
    var search = FileSearch.allowed(args.path(), args.glob(), call);
    if (Boolean.TRUE.equals(args.filesOnly())) {
      return () ->
          search.report(search.finder().lines(pattern, MOST_ROWS, 1), "file", (name, _) -> name);
    }
    return () ->
        search.report(
            search.finder().lines(pattern, MOST_ROWS, MOST_ROWS + 1),
            "line",
            (name, hit) -> name + ":" + hit.number() + ":" + hit.text());
  }
}
