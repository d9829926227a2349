package belay.core.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shell of the user's own. It is in no log and no table of jobs, so no model can reach it. Its
 * client makes up the name, and asks one thing at a time where the order matters.
 */
public sealed interface TerminalRequest<R extends Reply> extends Request.Query<R> {
  /**
   * Starts a shell.
   *
   * @param distant whether its programs go on while nobody reads, and a reader skips a flood.
   *     Otherwise they wait, as they do in any terminal.
   */
  record OpenTerminal(String terminal, String folder, int columns, int rows, boolean distant)
      implements TerminalRequest<Reply.Done> {}

  /** Says where it belongs, for the client that finds it later. */
  record AssignTerminal(String terminal, String conversation)
      implements TerminalRequest<Reply.Done>, Patient {}

  /** Finds those whose end nobody has read. */
  record ListTerminals() implements TerminalRequest<Shells>, Patient {}

  /** Waits for the output that follows this many bytes. */
  record ReadTerminal(String terminal, long from) implements TerminalRequest<Printed>, Patient {}

  record TypeInTerminal(String terminal, String text) implements TerminalRequest<Reply.Done> {}

  record ResizeTerminal(String terminal, int columns, int rows)
      implements TerminalRequest<Reply.Done>, Patient {}

  record InspectTerminal(String terminal) implements TerminalRequest<Running>, Patient {}

  /** Hangs up, and stops whatever was started in it. */
  record CloseTerminal(String terminal) implements TerminalRequest<Reply.Done>, Patient {}

  /**
   * Raw bytes or, after the last of them, the shell's outcome.
   *
   * @param skipped how many bytes before these are left out
   */
  record Printed(long skipped, String base64, @Nullable Outcome end) implements Reply {}

  /** The commands that the user has started in the shell. None if it is idle. */
  record Running(List<String> commands) implements Reply {}

  /** The conversation is empty until one is assigned. */
  record Shell(String terminal, String conversation, boolean busy) {}

  record Shells(List<Shell> all) implements Reply {}
}
