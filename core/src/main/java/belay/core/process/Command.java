package belay.core.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Shell text to run.
 *
 * @param script a free path, less its extension, in a private folder. The text travels in a file
 *     there, because an argument list is limited in size and is seen by {@code pkill -f}.
 * @param wrapper the program and arguments that the shell is started through, if any
 * @param descriptors what the wrapper gets as its descriptors 4, 5 and so on
 */
public record Command(
    String text,
    Path folder,
    Map<String, String> environment,
    boolean tty,
    Path script,
    List<String> wrapper,
    List<Integer> descriptors) {
  public Command(
      String text, Path folder, Map<String, String> environment, boolean tty, Path script) {
    this(text, folder, environment, tty, script, List.of(), List.of());
  }

  public Command within(List<String> sandbox) {
    return new Command(text, folder, environment, tty, script, sandbox, descriptors);
  }
}
