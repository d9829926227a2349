package belay.core.job;

import belay.core.protocol.Confinement;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.TerminalRequest;
import belay.core.shell.Dialect;
import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** The shells that the user has open. */
public final class Terminals implements AutoCloseable {
  private final Commands commands;
  private final Dialect dialect;
  private final Path scripts;
  private final Map<String, Terminal> open = new ConcurrentHashMap<>();

  /** The folder is for the scripts that start the shells. */
  public Terminals(Commands commands, Dialect dialect, Path scripts) {
    this.commands = commands;
    this.dialect = dialect;
    this.scripts = scripts;
  }

  public Reply answer(TerminalRequest<?> request) throws InterruptedException {
    try {
      switch (request) {
        case TerminalRequest.OpenTerminal it -> start(it).resize(it.columns(), it.rows());
        case TerminalRequest.AssignTerminal it -> get(it.terminal()).assign(it.conversation());
        case TerminalRequest.TypeInTerminal it -> get(it.terminal()).type(it.text());
        case TerminalRequest.ResizeTerminal it ->
            get(it.terminal()).resize(it.columns(), it.rows());
        case TerminalRequest.CloseTerminal(String name) ->
            Optional.ofNullable(open.remove(name)).ifPresent(it -> it.close(Stopper.USER).join());
        case TerminalRequest.ReadTerminal(String name, long from) -> {
          return get(name).read(from);
        }
        case TerminalRequest.ListTerminals _ -> {
          return new TerminalRequest.Shells(
              open.entrySet().stream()
                  .flatMap(it -> it.getValue().describe(it.getKey()).stream())
                  .toList());
        }
        case TerminalRequest.InspectTerminal(String name) -> {
          return new TerminalRequest.Running(get(name).running());
        }
      }
      return new Reply.Done();
    } catch (IOException failure) {
      throw new Refusal("The terminal failed: " + failure.getMessage() + ".", failure);
    }
  }

  private synchronized Terminal start(TerminalRequest.OpenTerminal wish) throws IOException {
    String name = wish.terminal();
    if (open.containsKey(name)) {
      throw new Refusal("That terminal is open already.");
    }
    commands.awaitReady();
    PrivateFiles.createFolder(scripts);
    var spec = new JobSpec(shell(), wish.folder(), true, JobSpec.Kind.COMMAND, Confinement.NONE);
    var terminal =
        new Terminal(commands, spec, scripts.resolve(UUID.randomUUID().toString()), wish.distant());
    open.put(name, terminal);
    Thread.ofPlatform().daemon().name("belay-terminal").start(terminal::run);
    return terminal;
  }

  private String shell() {
    return switch (dialect) {
      case POSIX -> "exec \"${SHELL:-/bin/sh}\" -i";
      case POWERSHELL ->
          "(Start-Process (Get-Process -Id $PID).Path '-NoLogo' -NoNewWindow -PassThru).WaitForExit()";
    };
  }

  private Terminal get(String name) {
    return Optional.ofNullable(open.get(name))
        .orElseThrow(() -> new Refusal("The terminal is closed."));
  }

  /** Blocks until their processes are gone. */
  @Override
  public void close() {
    open.values().stream()
        .map(terminal -> terminal.close(Stopper.QUIT))
        .toList()
        .forEach(CompletableFuture::join);
  }
}
