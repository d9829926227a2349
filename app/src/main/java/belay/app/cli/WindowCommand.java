package belay.app.cli;

import belay.app.instance.Launch;
import belay.app.settings.Home;
import belay.app.settings.Release;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ScopeType;

/** The command line without a subcommand. */
final class WindowCommand implements Callable<Integer> {
  private final Home home;
  private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this).name("belay");
  private final Syntax syntax = new Syntax(spec);
  private final PositionalParamSpec folder =
      PositionalParamSpec.builder()
          .arity("0..1")
          .paramLabel("FOLDER")
          .type(Path.class)
          .description("Open the window on this folder.")
          .build();
  private final BooleanSupplier demo =
      syntax.flag("--demo", "Take a tour in a scratch project, with a scripted model.");

  WindowCommand(Home home) {
    this.home = home;
    syntax.add(
        OptionSpec.builder("-h", "--help")
            .usageHelp(true)
            .scopeType(ScopeType.INHERIT)
            .description("Show this help."));
    syntax.add(
        OptionSpec.builder("-V", "--version").versionHelp(true).description("Show the version."));
    spec.addPositional(folder).versionProvider(() -> new String[] {Release.name()});
    spec.usageMessage()
        .description("A desktop harness for coding agents in which no command is ever lost.")
        .customSynopsis(
            "belay [FOLDER]",
            "       belay --demo",
            "       belay run [options] PROMPT",
            "       belay COMMAND --help");
  }

  CommandSpec spec() {
    return spec;
  }

  @Override
  public Integer call() throws InterruptedException {
    var launch = new Launch(folder.getValue(), demo.getAsBoolean());
    if (launch.demo() && launch.folder() != null) {
      throw new WrongUsage("The demo has a scratch project of its own. Leave out the folder.");
    }
    return new WindowStart(home).launch(launch);
  }
}
