package belay.core.process.posix;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.process.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Holds a new process back until a line on its descriptor 3 says that it is marked. If Belay dies
 * first, none comes.
 */
final class Gate {
  private static final String WAIT = "read -r _ <&3 || exit 125; ";

  /**
   * It opens its input again, because the first terminal that a session's leader opens becomes its
   * controlling terminal, and macOS opens a spawn's files before it makes the session.
   */
  private static final String BEFORE = WAIT + "exec 3<\"$1\"; exec 3<&-; shift; exec \"$@\"";

  private static final byte[] INSIDE = (WAIT + "exec 3<&- 4<&-; unset BASH_ENV").getBytes(UTF_8);

  private Gate() {}

  /** Whether the program is bash with a script, and would run a start-up file before that. */
  static boolean fitsInside(Program program, Path shell, Kernel kernel) {
    return kernel.sourcesPipes()
        && program.words().size() == 2
        && program.words().getFirst().equals(shell.toString())
        && program.words().getLast().startsWith("/")
        && startsPlainly(shell, program.environment());
  }

  /** Whether the shell is bash, and no variable changes how that starts. */
  static boolean startsPlainly(Path shell, Map<String, String> environment) {
    return shell.endsWith("bash") && environment.keySet().stream().noneMatch(Gate::steersBash);
  }

  private static boolean steersBash(String variable) {
    return variable.startsWith("BASH")
        || variable.startsWith("POSIX")
        || variable.equals("SHELLOPTS");
  }

  /** Saves starting a shell: bash runs the gate as its start-up file, from descriptor 4. */
  static void putInside(
      Spawn spawn, Pipe text, Descriptors descriptors, Map<String, String> variables)
      throws IOException {
    Libc.write(text.write(), INSIDE);
    Libc.close(descriptors.release(text.write()));
    spawn.pass(text.read());
    variables.put("BASH_ENV", "/proc/self/fd/4");
  }

  /** The arguments of a shell that keeps the gate, and then becomes the program. */
  static List<String> before(Program program, Path shell, String input) {
    List<String> arguments = keeper(shell, List.of(BEFORE, "sh", input), program.environment());
    arguments.addAll(program.words());
    return arguments;
  }

  /**
   * The words that make a shell run a gate's script, ahead of those of a program. It is bash, since
   * dash drops exported functions and variables such as {@code a.b}. Its flags keep it from running
   * anything of the user's, at the price of two variables to put back.
   */
  static List<String> keeper(Path shell, List<String> script, Map<String, String> environment) {
    List<String> arguments = new ArrayList<>(List.of(shell.toString()));
    if (shell.endsWith("bash")) {
      arguments.addAll(List.of("--norc", "-p"));
    }
    arguments.add("-c");
    arguments.addAll(script);
    for (String name : List.of("SHELLOPTS", "BASHOPTS")) {
      if (environment.containsKey(name)) {
        arguments.addAll(List.of("/usr/bin/env", name + "=" + environment.get(name)));
      }
    }
    return arguments;
  }
}
