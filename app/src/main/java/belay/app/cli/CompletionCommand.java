package belay.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Each script only asks Belay what may come next, so none of them can fall behind the options. */
@Command(
    name = "completion",
    header = "Print the script with which a shell completes Belay's commands.",
    customSynopsis = "belay completion SHELL",
    footer = {
      "%nThe Linux packages install these. Otherwise, add a line to the shell's profile:",
      "  bash        eval \"$(belay completion bash)\"",
      "  zsh         eval \"$(belay completion zsh)\"    (after compinit)",
      "  fish        belay completion fish | source",
      "  PowerShell  belay completion powershell | Out-String | Invoke-Expression"
    })
final class CompletionCommand implements Callable<Integer> {
  enum Shell {
    BASH,
    ZSH,
    FISH,
    POWERSHELL
  }

  private final Supplier<CommandSpec> everything;

  @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash, zsh, fish or powershell.")
  private @Nullable Shell shell;

  /** Each word before the cursor, behind a colon that keeps it from being read as an option. */
  @Option(names = "--after", hidden = true)
  private List<String> words = new ArrayList<>();

  @Spec private CommandSpec spec = CommandSpec.create();

  CompletionCommand(Supplier<CommandSpec> everything) {
    this.everything = everything;
  }

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    if (!words.isEmpty()) {
      List<String> typed = words.stream().skip(1).map(word -> word.substring(1)).toList();
      Candidates.after(typed, everything.get()).forEach(out::println);
    } else if (shell == null) {
      throw new WrongUsage("Name the shell: bash, zsh, fish or powershell.");
    } else {
      String name = "completion." + shell.name().toLowerCase(Locale.ROOT);
      try (InputStream script = requireNonNull(getClass().getResourceAsStream(name))) {
        out.append(new String(script.readAllBytes(), UTF_8)).flush();
      }
    }
    return Exit.DONE;
  }
}
