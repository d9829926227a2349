package belay.core.process;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A program that Belay talks to through its standard streams. No shell reads its words.
 *
 * @param words its name, which is looked for on the environment's PATH, and its arguments
 */
public record Program(List<String> words, Path folder, Map<String, String> environment) {
  /**
   * The streams block in native code, so each belongs on a platform thread, which also closes it.
   *
   * @param tree passes on only the standard error
   */
  public record Running(ProcessTree tree, OutputStream input, InputStream output) {}
}
