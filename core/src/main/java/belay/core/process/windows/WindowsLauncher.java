package belay.core.process.windows;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.process.Program;
import belay.core.process.UserEnvironment;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs each command as a script, in a Job Object of its own. */
public final class WindowsLauncher implements Launcher {
  private final WindowsShell shell;
  private final Map<String, String> inherited;
  private final Charset legacy = Transcoder.codePage(Win32.kernel("GetOEMCP").call());
  private final Set<JobObject> jobs = ConcurrentHashMap.newKeySet();

  public WindowsLauncher(WindowsShell shell, Map<String, String> inherited) {
    this.shell = shell;
    this.inherited = inherited;
  }

  /** Windows gives a program that starts from an icon the same variables as a terminal. */
  @Override
  public UserEnvironment environment() {
    return new UserEnvironment(inherited, Optional.empty());
  }

  @Override
  public ProcessTree start(Command command) throws IOException {
    Path script = Path.of(command.script() + shell.extension());
    Files.write(script, shell.script(command.text()).getBytes(UTF_8));
    Runnable cleanUp = script.toFile()::delete;
    JobObject job = null;
    Pipe pipe = null;
    PseudoConsole console = null;
    try {
      job = new JobObject();
      pipe = new Pipe(Pipe.Direction.IN);
      try (var spawn = new Spawn();
          Handle input = Pipe.openEmptyInput();
          Handle output = pipe.openFarEnd()) {
        if (command.tty()) {
          console = new PseudoConsole(output);
          spawn.attach(console);
        } else {
          spawn.redirect(input, output, output);
        }
        String line = shell.commandLine(script, command.tty());
        WindowsProcess started = spawn.start(job, line, command.folder(), variables(command));
        keep(job);
        return new WindowsTree(job, started, new Channel(pipe, legacy), console, cleanUp);
      }
    } catch (IOException failure) {
      try (var _ = job;
          var _ = pipe;
          var _ = console) {
        cleanUp.run();
      }
      throw failure;
    }
  }

  @Override
  public Program.Running start(Program program) throws IOException {
    String line = CommandLine.of(program);
    JobObject job = null;
    Pipe to = null;
    Pipe from = null;
    Pipe errors = null;
    try {
      job = new JobObject();
      to = new Pipe(Pipe.Direction.OUT);
      from = new Pipe(Pipe.Direction.IN);
      errors = new Pipe(Pipe.Direction.IN);
      try (var spawn = new Spawn();
          Handle input = to.openFarEnd();
          Handle output = from.openFarEnd();
          Handle error = errors.openFarEnd()) {
        spawn.redirect(input, output, error);
        WindowsProcess started = spawn.start(job, line, program.folder(), program.environment());
        keep(job);
        var tree = new WindowsTree(job, started, new Channel(errors, legacy), null, () -> {});
        return new Program.Running(tree, PipeStreams.to(to), PipeStreams.from(from));
      }
    } catch (IOException failure) {
      try (var _ = job;
          var _ = to;
          var _ = from;
          var _ = errors) {
        throw failure;
      }
    }
  }

  private void keep(JobObject job) {
    jobs.removeIf(earlier -> earlier.handle.isClosed());
    jobs.add(job);
  }

  private Map<String, String> variables(Command command) {
    Map<String, String> variables = Variables.of(command.environment());
    // Git Bash works out its own form of the folder.
    variables.remove("PWD");
    // Into a pipe Python writes a third encoding, and fails on characters that it lacks.
    variables.putIfAbsent("PYTHONIOENCODING", "utf-8");
    shell.adapt(variables);
    return variables;
  }

  @Override
  public void close() {
    jobs.forEach(JobObject::terminate);
  }
}
