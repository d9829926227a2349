package belay.app.wiring;

import belay.app.doctor.Check;
import belay.app.doctor.Finding;
import belay.core.files.FileTrees;
import belay.core.job.Commands;
import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.process.Sandbox;
import belay.core.process.UserEnvironment;
import belay.core.process.host.Host;
import belay.core.process.linux.Bubblewrap;
import belay.core.protocol.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks the shell and the sandbox, by starting each as the engine does. */
public final class HostChecks {
  private static final String PROFILE =
      "Look in your shell's profile for what fails, or waits for a terminal.";
  private static final String NAMESPACES =
      " Allow user namespaces: see docs/install.md for Ubuntu and for containers.";

  private final Host host = Host.current(Commands.withoutLauncher(Backend.userEnvironment()));

  public List<Check> all() {
    return List.of(
        new Check("Shell", this::shell, PROFILE),
        new Check("Sandbox", this::sandbox, "Look for a network drive that does not answer."));
  }

  private Finding shell() throws Exception {
    Path scratch = Files.createTempDirectory("belay-doctor");
    try (Launcher launcher = host.launcher().call()) {
      UserEnvironment user = launcher.environment();
      var command = new Command("exit 0", scratch, user.variables(), false, scratch.resolve("try"));
      try (ProcessTree tree = launcher.start(command)) {
        Outcome outcome = tree.awaitShell(_ -> {});
        if (!outcome.equals(new Outcome.Exited(0))) {
          throw new IOException(outcome.detail());
        }
      }
      return user.trouble()
          .map(trouble -> Finding.warning(trouble + " " + PROFILE))
          .orElse(Finding.ok(host.description()));
    } catch (IOException failure) {
      return Finding.fault(
          "Commands do not run (%s). Check the first bash on your PATH, or PowerShell on Windows."
              .formatted(failure.getMessage()));
    } finally {
      FileTrees.delete(scratch);
    }
  }

  private Finding sandbox() {
    Sandbox sandbox = host.sandbox();
    String remedy = sandbox instanceof Bubblewrap ? NAMESPACES : "";
    return sandbox
        .trouble()
        .map(trouble -> Finding.warning("Most commands will ask first. " + trouble + remedy))
        .orElse(Finding.ok("It confines commands."));
  }
}
