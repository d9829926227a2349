package belay.app.cli;

import belay.app.instance.Instance;
import belay.app.instance.Launch;
import belay.app.settings.Home;
import belay.app.ui.Window;
import belay.app.wiring.WindowEngines;
import belay.core.protocol.Refusal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
    name = "belay",
    description = "A desktop harness for coding agents in which no command is ever lost.",
    customSynopsis = {
      "belay [FOLDER]",
      "       belay --demo",
      "       belay run [options] PROMPT",
      "       belay COMMAND --help"
    },
    versionProvider = Version.class)
final class WindowCommand implements Callable<Integer> {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final Duration DEMO_PATIENCE = Duration.ofSeconds(8);

  private final Home home;

  @Parameters(
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "Open the window on this folder.")
  private @Nullable Path folder;

  @Option(
      names = "--demo",
      description = "Take a tour in a scratch project, with a scripted model.")
  private boolean demo;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  WindowCommand(Home home) {
    this.home = home;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (demo && folder != null) {
      throw new WrongUsage("The demo has a scratch project of its own. Leave out the folder.");
    }
    return launch(new Launch(folder, demo));
  }

  int launch(Launch launch) throws InterruptedException {
    Optional<Instance> first;
    try {
      first = Instance.claim(home.data(), launch, launch.demo() ? DEMO_PATIENCE : PATIENCE);
    } catch (Refusal refusal) {
      if (!launch.demo()) {
        throw refusal;
      }
      // The demo needs nothing of the user's, so it can have a window of its own.
      open(launch, null);
      return Exit.DONE;
    }
    if (first.isPresent()) {
      try (Instance instance = first.get()) {
        open(launch, instance);
      }
    }
    return Exit.DONE;
  }

  private void open(Launch launch, @Nullable Instance instance) {
    var engines = new WindowEngines(home);
    if (!launch.demo()) {
      engines.startAhead();
    }
    Window.open(home, home.keys(System.getenv()), engines, launch, instance);
  }
}
