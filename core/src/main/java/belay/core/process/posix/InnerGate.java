package belay.core.process.posix;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.process.Command;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A second {@link Gate}, between a wrapper and the shell, at which Belay can finish what the
 * wrapper has set up. If it is closed without being opened, the shell exits and the command never
 * runs.
 */
public final class InnerGate implements AutoCloseable {
  /** The descriptor on which the wrapper can say something, before it starts the shell. */
  public static final String REPORT = "4";

  private static final String ARRIVED = "!";
  private static final String WAIT =
      "printf '" + ARRIVED + "' >&5; read -r _ <&6 || exit 125; exec 4>&- 5>&- 6<&- 7<&-; ";

  private final Descriptors descriptors = new Descriptors();
  private final Pipe report;
  private final Pipe release;
  private final Pipe startUp;

  public InnerGate(Kernel kernel) throws IOException {
    try {
      report = descriptors.add(Pipe.open(kernel));
      release = descriptors.add(Pipe.open(kernel));
      startUp = descriptors.add(Pipe.open(kernel));
    } catch (IOException failure) {
      descriptors.close();
      throw failure;
    }
  }

  /** The same command, but waiting here. Where it can, bash does so in its start-up file. */
  public Command hold(Command command, Path shell) {
    Map<String, String> variables = new HashMap<>(command.environment());
    List<String> wrapper = new ArrayList<>(command.wrapper());
    if (Gate.startsPlainly(shell, variables)) {
      Libc.write(startUp.write(), (WAIT + "unset BASH_ENV").getBytes(UTF_8));
      variables.put("BASH_ENV", "/proc/self/fd/7");
    } else {
      wrapper.addAll(Gate.keeper(shell, List.of(WAIT + "exec \"$@\"", "sh"), variables));
    }
    Libc.close(descriptors.release(startUp.write()));
    List<Integer> passed = List.of(report.write(), report.write(), release.read(), startUp.read());
    return new Command(
        command.text(),
        command.folder(),
        variables,
        command.tty(),
        command.script(),
        wrapper,
        passed);
  }

  /**
   * Blocks in native code until the started command waits here, and returns the wrapper's report.
   * Empty if it ended first.
   */
  public Optional<String> awaitArrival() {
    Libc.close(descriptors.release(report.write()));
    try (var arena = Arena.ofConfined()) {
      MemorySegment buffer = arena.allocate(1024);
      String said = "";
      while (!said.endsWith(ARRIVED)) {
        int count = Libc.READ.call(report.read(), buffer.address(), buffer.byteSize());
        if (count > 0) {
          said += UTF_8.decode(buffer.asSlice(0, count).asByteBuffer());
        } else if (count != -Libc.EINTR) {
          return Optional.empty();
        }
      }
      return Optional.of(said);
    }
  }

  public void open() {
    Libc.write(release.write(), new byte[] {'\n'});
  }

  @Override
  public void close() {
    descriptors.close();
  }
}
