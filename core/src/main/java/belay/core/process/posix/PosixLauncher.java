package belay.core.process.posix;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.files.FilePaths;
import belay.core.process.Command;
import belay.core.process.Helper;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.process.Program;
import belay.core.process.UserEnvironment;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs each command as a script, in a shell that is marked before it can start anything. */
public final class PosixLauncher implements Launcher {

  private static final String NO_INPUT = "/dev/null";

  private final Kernel kernel;
  private final Marking marking;
  private final Path shell;
  private final LoginEnvironment login;
  private boolean closed;

  public PosixLauncher(Kernel kernel, Marking marking, Map<String, String> inherited) {
    this.kernel = kernel;
    this.marking = marking;

    this.shell = shell(inherited);
    Libc.keepExitStatuses(kernel);
    this.login =
        new LoginEnvironment(
            inherited,
            arguments ->
                spawn(
                    new Program(arguments, Path.of("/"), inherited),
                    this::connectPipe,
                    List.of(),
                    () -> {}));
  }

  /** Bash, whatever the user's own shell is, because models write for it. */
  public static Path shell(Map<String, String> environment) {
    return Helper.find("bash", environment.getOrDefault("PATH", "") + ":/bin")
        .findFirst()
        .orElse(Path.of("/bin/sh"));
  }

  /** The file that a command's text travels in, which a sandbox must let the shell read. */
  public static Path script(Command command) {
    return FilePaths.real(command.script().resolve("..").normalize())
        .resolve(command.script().getFileName() + ".sh");
  }

  @Override
  public UserEnvironment environment() {
    return login.get();
  }

  @Override
  public ProcessTree start(Command command) throws IOException {
    Path script = script(command);
    Runnable cleanUp = script.toFile()::delete;
    try {
      var arguments =
          Stream.concat(command.wrapper().stream(), shellFor(command.text(), script)).toList();
      return spawn(
          new Program(arguments, command.folder(), command.environment()),
          command.tty() ? this::connectTerminal : this::connectPipe,
          command.descriptors(),
          cleanUp);
    } catch (IOException failure) {
      cleanUp.run();
      throw failure;
    }
  }

  /** On a full disk the text is an argument after all, or no command could make room. */
  private Stream<String> shellFor(String text, Path script) throws IOException {
    try {
      Files.write(script, text.getBytes(UTF_8));
      return Stream.of(shell.toString(), script.toString());
    } catch (IOException failure) {
      if (text.indexOf('\0') >= 0) {
        throw failure; // An argument would end there.
      }
      return Stream.of(shell.toString(), "-c", "--", text, script.toString());
    }
  }

  /** The streams open their descriptors anew by name, which is Java's only way to one. */
  @Override
  public Program.Running start(Program program) throws IOException {
    try (var descriptors = new Descriptors()) {
      Pipe input = descriptors.add(Pipe.open(kernel));
      Pipe output = descriptors.add(Pipe.open(kernel));
      Wiring wiring =
          (spawn, own) -> {
            Pipe errors = own.add(Pipe.open(kernel));
            spawn.pass(input.read());
            spawn.pass(output.write());
            spawn.pass(errors.write());
            return new Wired(errors.read(), null);
          };
      var to = new FileOutputStream("/dev/fd/" + input.write());
      FileInputStream from = null;
      try {
        from = new FileInputStream("/dev/fd/" + output.read());
        return new Program.Running(spawn(program, wiring, List.of(), () -> {}), to, from);
      } catch (IOException failure) {
        try (var _ = to;
            var _ = from) {
          throw failure;
        }
      }
    }
  }

  /** Gives a child its three standard descriptors. */
  private interface Wiring {
    Wired connect(Spawn spawn, Descriptors descriptors) throws IOException;
  }

  /** The output is the descriptor that the tree passes on. */
  private record Wired(int output, @Nullable Terminal terminal) {}

  /** Never during or after closing, whose sweep would miss a shell that is not yet marked. */
  private synchronized ProcessTree spawn(
      Program program, Wiring wiring, List<Integer> passed, Runnable afterShell)
      throws IOException {
    if (closed) {
      throw new IOException("Belay is quitting");
    }
    Mark mark = marking.newMark();
    try (var spawn = new Spawn(kernel);
        var descriptors = new Descriptors()) {
      Wired wired = wiring.connect(spawn, descriptors);
      Terminal terminal = wired.terminal();
      Pipe gate = descriptors.add(Pipe.open(kernel));
      spawn.pass(gate.read());
      for (int descriptor : passed) {
        spawn.pass(descriptor);
      }
      Map<String, String> variables = new HashMap<>(program.environment());
      variables.putAll(mark.variables());
      List<String> arguments = program.words();
      if (terminal == null && Gate.fitsInside(program, shell, kernel)) {
        Gate.putInside(spawn, descriptors.add(Pipe.open(kernel)), descriptors, variables);
      } else {
        arguments = Gate.before(program, shell, terminal != null ? terminal.path() : NO_INPUT);
      }
      int pid = spawn.start(arguments, program.folder(), variables, mark.descriptors());
      try {
        if (terminal != null) {
          terminal.setSize(kernel);
        }
        mark.attach(pid);
      } catch (IOException failure) {
        Libc.close(descriptors.release(gate.write()));
        Libc.reap(pid);
        throw failure;
      }
      Libc.write(gate.write(), new byte[] {'\n'});
      return new PosixTree(
          kernel,
          mark,
          pid,
          new Channel(kernel, descriptors.release(wired.output()), terminal != null),
          afterShell);
    } catch (IOException failure) {
      mark.close();
      throw failure;
    }
  }

  private Wired connectPipe(Spawn spawn, Descriptors descriptors) throws IOException {
    Pipe pipe = descriptors.add(Pipe.open(kernel));
    spawn.open(NO_INPUT, Libc.O_RDONLY);
    spawn.pass(pipe.write());
    spawn.pass(pipe.write());
    return new Wired(pipe.read(), null);
  }

  private Wired connectTerminal(Spawn spawn, Descriptors descriptors) throws IOException {
    Terminal terminal = Terminal.open(kernel);
    descriptors.add(terminal.descriptor());
    spawn.open(terminal.path(), Libc.O_RDWR);
    spawn.pass(0);
    spawn.pass(0);
    return new Wired(terminal.descriptor(), terminal);
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      login.end();
      marking.close();
    }
  }
}
