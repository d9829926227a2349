package belay.core.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shell of the user's own. It is in no log and no table of jobs, so no model can reach it. Its
 * client makes up the name, and asks one thing at a time where the order matters.
 */
public sealed interface TerminalRequest<R extends Reply> extends Request.Query<R> {
  String terminal();

  record OpenTerminal(String terminal, String folder, int columns, int rows)
      implements TerminalRequest<Reply.Done> {}

  /** Waits for output. While nobody reads, the programs wait, as they do in any terminal. */
  record ReadTerminal(String terminal) implements TerminalRequest<Printed> {}

  record TypeInTerminal(String terminal, String text) implements TerminalRequest<Reply.Done> {}

  record ResizeTerminal(String terminal, int columns, int rows)
      implements TerminalRequest<Reply.Done> {}

  record InspectTerminal(String terminal) implements TerminalRequest<Running> {}

  /** Hangs up, and stops whatever was started in it. */
  record CloseTerminal(String terminal) implements TerminalRequest<Reply.Done> {}

  /** Raw bytes or, after the last of them, the shell's outcome. */
  record Printed(String base64, @Nullable Outcome end) implements Reply {}

  /** The commands that the user has started in the shell. None if it is idle. */
  record Running(List<String> commands) implements Reply {}
}
