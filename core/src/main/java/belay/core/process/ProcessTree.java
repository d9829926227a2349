package belay.core.process;

import belay.core.protocol.Member;
import belay.core.protocol.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * A command's shell and every process that descends from it, however it detaches.
 *
 * <p>The two waits pass on output and block in native code, so they belong on a platform thread,
 * one after the other. Every other method may be called from any thread, also after closing.
 */
public interface ProcessTree extends AutoCloseable {
  /** Blocks until the shell has exited and all that it wrote has been passed on. */
  Outcome awaitShell(Output output);

  /** Blocks until a census finds no process, and says whether that came in time. */
  boolean awaitEmpty(Output output, Duration patience);

  /** Asks each process to end, and returns the ids of those reached. */
  Set<Long> askToEnd();

  /** Kills each process, and those that they start meanwhile. Returns the ids of those reached. */
  Set<Long> kill();

  List<Member> members();

  /** The TCP ports that members listen on, in order. */
  List<Integer> ports();

  /** Types into the command's terminal. Fails if it has none, or does not take the text soon. */
  void type(String text) throws IOException;

  /** Tells the command's terminal its size. Fails if it has none. */
  void resize(int columns, int rows) throws IOException;

  /**
   * Tells the shell that its terminal is going, since an interactive one ignores a request to end.
   */
  void hangUp();

  /** Frees what the waits needed. */
  @Override
  void close();
}
