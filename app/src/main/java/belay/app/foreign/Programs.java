package belay.app.foreign;

import java.io.IOException;
import java.util.List;

/** Programs of the desktop, which are started and then left to themselves. */
public final class Programs {
  private Programs() {}

  /** With no input, and with its output discarded. */
  public static void start(List<String> command) throws IOException {
    new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start()
        .getOutputStream()
        .close();
  }
}
