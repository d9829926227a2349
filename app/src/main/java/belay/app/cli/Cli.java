package belay.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import belay.app.instance.Launch;
import belay.app.settings.Home;
import belay.core.protocol.Amounts;
import belay.core.protocol.Refusal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the command line, and runs what it names. */
public final class Cli {
  private final Home home;
  private final Map<String, Supplier<Object>> subcommands = new LinkedHashMap<>();

  private Cli(Home home) {
    this.home = home;
    subcommands.put("run", () -> new RunCommand(home).spec());
    subcommands.put("worktree", () -> new WorktreeCommand(home));
    subcommands.put("mcp", () -> new McpCommand(home));
    subcommands.put("serve", () -> new ServeCommand(home));
    subcommands.put("attach", () -> new AttachCommand(home));
    subcommands.put("doctor", () -> new DoctorCommand(home).spec());
    subcommands.put(
        "completion",
        () -> new CompletionCommand(() -> line(subcommands.keySet()).getCommandSpec()));
  }

  /** Returns the exit status. */
  public static int execute(String... args) {
    var cli = new Cli(Home.ofUser());
    cli.home.readAhead();
    return cli.namesAtMostAFolder(args)
        ? cli.openWindow(args)
        : cli.line(cli.neededFor(List.of(args))).execute(args);
  }

  private boolean namesAtMostAFolder(String... args) {
    return args.length == 0
        || (args.length == 1 && !args[0].startsWith("-") && !subcommands.containsKey(args[0]));
  }

  /** Without picocli, which would take a tenth of the time to the first frame. */
  private int openWindow(String... folder) {
    try {
      return new WindowStart(home)
          .launch(new Launch(folder.length == 0 ? null : Values.folder(folder[0]), false));
    } catch (InterruptedException | RuntimeException failure) {
      return onFailure(failure, line(List.of()));
    }
  }

  /** Picocli builds each subcommand by reflection, which would slow every launch. */
  private Collection<String> neededFor(List<String> args) {
    if (!args.isEmpty() && subcommands.containsKey(args.getFirst())) {
      return args.subList(0, 1);
    }
    return args.contains("--help") || args.contains("-h") ? subcommands.keySet() : List.of();
  }

  private CommandLine line(Collection<String> names) {
    var line = new CommandLine(new WindowCommand(home).spec());
    names.forEach(name -> line.addSubcommand(requireNonNull(subcommands.get(name)).get()));
    return line.setExpandAtFiles(false)
        .setPosixClusteredShortOptionsAllowed(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100)
        .registerConverter(Duration.class, Values.converter(Amounts::time))
        .registerConverter(Integer.class, Values.converter(Amounts::count))
        .registerConverter(Double.class, Values.converter(Amounts::dollars))
        .registerConverter(Path.class, Values::folder)
        .setOut(writer(FileDescriptor.out))
        .setErr(writer(FileDescriptor.err))
        .setParameterExceptionHandler((wrong, _) -> onWrongUsage(wrong, wrong.getCommandLine()))
        .setExecutionExceptionHandler((failure, command, _) -> onFailure(failure, command));
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
  }

  private static int onWrongUsage(Exception wrong, CommandLine command) {
    complain(wrong, command);
    command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return Exit.WRONG_USAGE;
  }

  private static int onFailure(Exception failure, CommandLine command) {
    return switch (failure) {
      case WrongUsage _, TypeConversionException _ -> onWrongUsage(failure, command);
      case Refusal _ -> {
        complain(failure, command);
        yield Exit.FAILED;
      }
      default -> {
        failure.printStackTrace(command.getErr());
        yield Exit.FAILED;
      }
    };
  }

  private static void complain(Exception cause, CommandLine command) {
    command.getErr().println("belay: " + Printable.text(String.valueOf(cause.getMessage())));
  }
}
