package belay.core.process.linux;

import belay.core.process.Boundary;
import belay.core.process.Boundary.Access;
import belay.core.process.Command;
import belay.core.process.Helper;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.process.Sandbox;
import belay.core.process.posix.InnerGate;
import belay.core.process.posix.PosixLauncher;
import belay.core.process.posix.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The sandbox of Linux: namespaces of the command's own, in which the boundary is made of mounts.
 */
public final class Bubblewrap implements Sandbox {
  private static final String SYSTEM_FOLDERS =
      "/usr/bin:/bin:/usr/local/bin:/run/current-system/sw/bin:";

  private final Path program;
  private final Path shell;
  private final Trial trial;

  private Bubblewrap(Path program, Path shell) {
    this.shell = shell;
    this.program = program;
    var boundary = new Boundary(Map.of(Path.of("/sys"), Access.NONE), Path.of("/"), false);
    this.trial = new Trial("Bubblewrap", () -> wrapper(boundary, Path.of("/")));
  }

  /** The system's folders come first, since the PATH may lead into a project. */
  public static Sandbox find(Map<String, String> environment) {
    return Helper.find("bwrap", SYSTEM_FOLDERS + environment.getOrDefault("PATH", ""))
        .findFirst()
        .<Sandbox>map(program -> new Bubblewrap(program, PosixLauncher.shell(environment)))
        .orElse(
            new Missing(
                "Bubblewrap is not installed. Install the bubblewrap package, and start Belay again."));
  }

  @Override
  public Optional<String> trouble() {
    return trial.trouble();
  }

  @Override
  public ProcessTree start(Launcher launcher, Command command, Boundary boundary)
      throws IOException {
    Boundary whole =
        boundary
            .with(List.of(PosixLauncher.script(command)), Access.READ)
            .with(UnixSockets.folders(boundary), Access.NONE);
    List<String> wrapper = wrapper(whole, command.folder());
    wrapper.addAll(1, List.of("--info-fd", InnerGate.REPORT));
    if (command.tty()) {
      // Ctrl-C is for the command. If bubblewrap died of it, the terminal would hang up.
      wrapper.addAll(0, List.of("/usr/bin/env", "--ignore-signal=INT,QUIT"));
      wrapper.addAll(List.of("/usr/bin/env", "--default-signal=INT,QUIT"));
    }
    var gate = new InnerGate(new LinuxKernel());
    try {
      Command held = gate.hold(command.within(wrapper), shell);
      ProcessTree tree = Landlock.withoutAbstractSockets(() -> launcher.start(held));
      return new SandboxedTree(tree, program + " ", new Covers(gate, whole));
    } catch (IOException failure) {
      gate.close();
      throw failure;
    }
  }

  /** Not {@code --die-with-parent}: that would kill what the command leaves behind, silently. */
  private List<String> wrapper(Boundary boundary, Path folder) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                program.toString(),
                "--unshare-user",
                "--unshare-pid",
                "--unshare-ipc",
                "--cap-drop",
                "ALL"));
    arguments.addAll(boundary.network() ? List.of() : List.of("--unshare-net"));
    arguments.addAll(List.of("--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"));
    List<String> seals = new ArrayList<>();
    for (var area : boundary.outermostFirst()) {
      String path = area.getKey().toString();
      switch (area.getValue()) {
        case WRITE -> arguments.addAll(List.of("--bind-try", path, path));
        case READ -> arguments.addAll(List.of("--ro-bind-try", path, path));
        case NONE -> {
          if (Files.isDirectory(area.getKey())) {
            // It can be passed through, to what is mounted inside, but not listed.
            arguments.addAll(List.of("--perms", "0111", "--tmpfs", path));
            seals.addAll(List.of("--remount-ro", path));
          } else if (Files.exists(area.getKey())) {
            arguments.addAll(List.of("--ro-bind", "/dev/null", path));
          }
        }
      }
    }
    arguments.addAll(seals);
    // JVMs name a file here by their process id, which now repeats, and warn when it is taken.
    Path counters = Path.of("/tmp", "hsperfdata_" + System.getProperty("user.name"));
    arguments.addAll(
        boundary.accessTo(counters) == Access.WRITE
            ? List.of("--tmpfs", counters.toString())
            : List.of());
    arguments.addAll(List.of("--chdir", folder.toString(), "--"));
    return arguments;
  }
}
