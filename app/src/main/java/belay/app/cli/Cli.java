package belay.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.settings.Home;
import belay.core.protocol.Amounts;
import belay.core.protocol.Refusal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the command line, and runs what it names. */
public final class Cli {
  private Cli() {}

  /** Returns the exit status. */
  public static int execute(String... args) {
    Home home = Home.ofUser();
    return new CommandLine(new WindowCommand(home))
        .addSubcommand(new RunCommand(home))
        .addSubcommand(new WorktreeCommand(home))
        .addSubcommand(new ServeCommand(home))
        .addSubcommand(new AttachCommand(home))
        .setExpandAtFiles(false)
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
        .setExecutionExceptionHandler((failure, command, _) -> onFailure(failure, command))
        .execute(args);
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
  }

  private static int onWrongUsage(Exception wrong, CommandLine command) {
    complain(wrong, command);
    command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return Exit.WRONG_USAGE;
  }

  private static int onFailure(Exception failure, CommandLine command) throws Exception {
    return switch (failure) {
      case WrongUsage _, TypeConversionException _ -> onWrongUsage(failure, command);
      case Refusal _ -> {
        complain(failure, command);
        yield Exit.FAILED;
      }
      default -> throw failure;
    };
  }

  private static void complain(Exception cause, CommandLine command) {
    command.getErr().println("belay: " + Printable.text(String.valueOf(cause.getMessage())));
  }
}
