package belay.core.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer to a request. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Reply
    permits Summary,
        Browse.Folder,
        Reply.Done,
        Reply.Conversations,
        Reply.Finished,
        Reply.LogPage,
        Reply.Found,
        Changes,
        DiffPage,
        FileRequest.Paths,
        TerminalRequest.Printed,
        TerminalRequest.Running,
        TerminalRequest.Shells,
        Reading.Ending,
        Reading.Located,
        Filing.Work,
        Overview.Hits,
        Overview.Branch,
        WorktreeRequest.Finding,
        Filing.Document,
        ListSkills.Offers,
        ModelRequest.ModelNames,
        ModelRequest.Tested,
        ModelRequest.Widened,
        McpRequest.Servers,
        PermissionRequest.Rules,
        PermissionRequest.Sandboxing {
  record Done() implements Reply {}

  /** The latest first. */
  record Conversations(List<Summary> all) implements Reply {}

  /** How the work ended: as its last turn did, unless the budget ran out after that. */
  record Finished(TurnEnd end) implements Reply {}

  /**
   * Lines of a log, in order. Their numbers jump where the middle of a long log was dropped.
   *
   * @param total the number of the log's last line so far
   */
  record LogPage(List<NumberedLine> lines, long total) implements Reply {}

  record NumberedLine(long number, Line line) {}

  record Found(@Nullable Long line) implements Reply {}
}
