package belay.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.Output;
import belay.core.process.Program;
import belay.core.process.UserEnvironment;
import belay.core.protocol.JobSpec;
import belay.core.secret.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Turns a command into work, in the environment that commands are promised. */
public final class Commands implements AutoCloseable {
  /** Without a terminal, a pager or editor would wait for someone who cannot see it. */
  private static final Map<String, String> UNATTENDED =
      Map.of(
          "TERM", "dumb",
          "PAGER", "cat",
          "GIT_PAGER", "cat",
          "MANPAGER", "cat",
          "EDITOR", "false",
          "VISUAL", "false",
          "GIT_EDITOR", "true",
          "GIT_TERMINAL_PROMPT", "0",
          "PYTHONUNBUFFERED", "1");

  private static final Map<String, String> TERMINAL = Map.of("TERM", "xterm-256color");

  /** Set by the packaged launcher, and fatal to any other program packaged the same way. */
  private static final String LAUNCHER_VARIABLE = "_JPACKAGE_LAUNCHER";

  /** Unless a command comes sooner, the first request has the processor to itself this long. */
  private static final Duration HEAD_START = Duration.ofMillis(200);

  private final Secrets secrets;
  private final CompletableFuture<Launcher> launcher = new CompletableFuture<>();

  private final CompletableFuture<Boolean> wanted = new CompletableFuture<>();
  private final AtomicBoolean troubleTold = new AtomicBoolean();

  /** Returns at once, and gets ready while the model is thinking of its first command. */
  public Commands(Callable<Launcher> open, Secrets secrets) {
    this.secrets = secrets;
    Thread.ofPlatform()
        .daemon()
        .name("belay-launcher")
        .start(
            () -> {
              try {
                if (!wanted
                    .completeOnTimeout(true, HEAD_START.toMillis(), TimeUnit.MILLISECONDS)
                    .join()) {
                  throw new IOException("Belay is quitting");
                }
                launcher.complete(open.call());

              } catch (Exception | LinkageError failure) {
                launcher.completeExceptionally(failure);
              }
            });
  }

  /** What Belay itself was started with, less what its launcher added. */
  public static Map<String, String> withoutLauncher(Map<String, String> own) {
    Map<String, String> variables = new HashMap<>(own);
    if (variables.remove(LAUNCHER_VARIABLE) != null) {
      // The launcher appends its own folder to the one variable that the system's loader reads.
      for (String name : List.of("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")) {
        variables.computeIfPresent(
            name,
            (_, path) ->
                path.lastIndexOf(':') > 0 ? path.substring(0, path.lastIndexOf(':')) : null);
      }
    }
    return variables;
  }

  /** Blocks until the login shell has answered. None if commands cannot run at all. */
  public Map<String, String> variables() {
    wanted.complete(true);
    return launcher
        .thenApply(ready -> ready.environment().variables())
        .exceptionally(_ -> Map.of())
        .join();
  }

  Secrets secrets() {
    return secrets;
  }

  /** Blocks until {@link #start} will not. */
  void awaitReady() {
    var _ = variables();
  }

  /** A copy of them, as a command or a server gets them. */
  public Map<String, String> variablesWithoutKeys() {
    Map<String, String> variables = new HashMap<>(variables());
    variables
        .entrySet()
        .removeIf(variable -> secrets.isKey(variable.getKey(), variable.getValue()));
    return variables;
  }

  /** Starts a program that is no job, and dies with Belay as one does. */
  public Program.Running start(Program program) throws IOException {
    return launcherFor(program.folder()).start(program);
  }

  private Launcher launcherFor(Path folder) throws IOException {
    awaitReady();
    if (launcher.isCompletedExceptionally()) {
      Throwable failure = launcher.exceptionNow();
      throw new IOException(requireNonNullElse(failure.getCause(), failure).getMessage(), failure);
    }
    if (!Files.isDirectory(folder)) {
      throw new IOException("there is no folder " + folder);
    }
    return launcher.join();
  }

  CommandWork start(JobSpec spec, Path base, Output log, Launching owner) throws IOException {
    Path folder = Path.of(spec.folder());
    UserEnvironment user = launcherFor(folder).environment();
    if (user.trouble().isPresent() && !troubleTold.getAndSet(true)) {
      log.write(UTF_8.encode("[Belay: " + user.trouble().get() + (spec.tty() ? "]\r\n" : "]\n")));
    }
    Map<String, String> variables = variablesWithoutKeys();
    variables.putAll(spec.tty() ? TERMINAL : UNATTENDED);
    variables.put("PWD", spec.folder());
    variables.put(JobSpec.VARIABLE, "1");
    var command = new Command(spec.command(), folder, variables, spec.tty(), base);
    return new CommandWork(owner.launch(launcher.join(), command, spec), secrets.mask());
  }

  @Override
  public void close() {
    wanted.complete(false);
    launcher.thenAccept(Launcher::close).handle((_, _) -> true).join();
  }
}
