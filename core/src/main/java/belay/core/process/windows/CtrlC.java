package belay.core.process.windows;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import belay.core.process.OwnJava;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Presses Ctrl-C in the consoles of some processes. Only a process that is attached to a console
 * can, and Belay must keep the one that it was started in, so this is a program of its own.
 */
final class CtrlC {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  /** A command line holds no more. The others nearly always share a console with one of these. */
  private static final int MOST_PROCESSES = 1000;

  private CtrlC() {}

  /** Blocks while the program runs, and says whether any of the processes had a console. */
  static boolean press(List<Long> pids) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java.exe").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx32m"));
    command.addAll(List.of(OwnJava.nativeAccess(), OwnJava.starting(CtrlC.class)));
    command.add(String.valueOf(ProcessHandle.current().pid()));
    pids.stream().limit(MOST_PROCESSES).map(String::valueOf).forEach(command::add);
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("CLASSPATH", OwnJava.classPath());
    try {
      Process program = builder.redirectOutput(Redirect.DISCARD).start();
      try (var _ = program.getOutputStream()) {
        return program.waitFor(PATIENCE) && program.exitValue() == 0;
      } finally {
        program.destroyForcibly();
      }
    } catch (IOException _) {
      return false;
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Takes Belay's id, whose console is spared, and then those of the processes. */
  public static void main(String[] arguments) {
    int belay = Integer.parseInt(arguments[0]);
    Set<Integer> reached = new HashSet<>();
    for (int i = 1; i < arguments.length; i++) {
      int pid = Integer.parseInt(arguments[i]);
      Win32.kernel("FreeConsole").call();
      if (!reached.contains(pid) && Win32.kernel("AttachConsole").call(pid) != 0) {
        Win32.kernel("SetConsoleCtrlHandler").call(0, 1); // This program itself ignores the key.
        List<Integer> sharing = attached();
        if (!sharing.contains(belay) && Win32.kernel("GenerateConsoleCtrlEvent").call(0, 0) != 0) {
          reached.addAll(sharing);
        }
      }
    }
    System.exit(reached.isEmpty() ? 1 : 0);
  }

  private static List<Integer> attached() {
    try (var arena = Arena.ofConfined()) {
      int room = 64 * 1024;
      MemorySegment ids = arena.allocate(JAVA_INT, room);
      int count = Win32.kernel("GetConsoleProcessList").call(ids.address(), room);
      return IntStream.of(ids.toArray(JAVA_INT)).limit(count).boxed().toList();
    }
  }
}
