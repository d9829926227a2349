package belay.core.process;

import java.io.IOException;

/** Starts commands so that none of their processes can outlive it, even if Belay is killed. */
public interface Launcher extends AutoCloseable {
  /** The environment that a terminal would give the user. May block in the first seconds. */
  UserEnvironment environment();

  /**
   * Starts the command without a controlling terminal and with empty input, unless it has a tty.
   */
  ProcessTree start(Command command) throws IOException;

  /** Starts a program with a pipe of its own for each of its standard streams. */
  Program.Running start(Program program) throws IOException;

  /** Kills whatever is left of any command. */
  @Override
  void close();
}
