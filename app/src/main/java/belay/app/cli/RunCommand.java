package belay.app.cli;

import belay.app.settings.Home;
import belay.app.wiring.Backend;
import belay.core.model.Endpoint;
import belay.core.protocol.Budget;
import belay.core.protocol.McpRequest;
import belay.core.protocol.Mode;
import belay.core.protocol.Refusal;
import belay.core.protocol.Request;
import belay.core.protocol.Summary;
import belay.core.protocol.TurnEnd;
import belay.core.protocol.Update;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

@Command(
    name = "run",
    header = "Do one task without a window.",
    description = "The answer goes to standard output, and progress to standard error.%n",
    customSynopsis = "belay run [options] PROMPT",
    footer = {
      "%nTIME is written 90s, 10m or 2h.",
      "Exit status: 0 done, 1 failed, 2 wrong usage, 3 budget spent, 130 interrupted, 143 terminated."
    },
    sortOptions = false)
final class RunCommand implements Callable<Integer> {
  private final Home home;

  @Parameters(
      paramLabel = "PROMPT",
      hideParamSyntax = true,
      description = "The task, or - to read it from standard input.")
  private List<String> words = new ArrayList<>();

  /** A prompt may begin with a dash, so {@link Task} looks out for mistyped options itself. */
  @Unmatched private List<String> strays = new ArrayList<>();

  @Mixin private final ConversationOptions conversation = new ConversationOptions();
  @Mixin private final ModelOptions model = new ModelOptions();

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      description = "plan, ask, auto (the default) or full. What would need approval is refused.")
  private @Nullable Mode mode;

  @Option(names = "--yes", description = "The same as --mode full.")
  private boolean yes;

  @Option(names = "--network", description = "Let sandboxed commands use the network.")
  private boolean network;

  @Option(names = "--deadline", paramLabel = "TIME", description = "Stop the work after this long.")
  private @Nullable Duration deadline;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      description = "Stop after N replies of the model.")
  private @Nullable Integer maxSteps;

  @Option(
      names = "--max-cost",
      paramLabel = "DOLLARS",
      description = "Stop once the model has cost this much.")
  private @Nullable Double maxCost;

  @Option(
      names = "--linger",
      paramLabel = "TIME",
      description = "How long to wait for jobs once the model has answered (default: 10m).")
  private Duration linger = Duration.ofMinutes(10);

  @Option(names = "--json", description = "Print every event, one JSON object a line.")
  private boolean json;

  @Spec private CommandSpec spec = CommandSpec.create();

  RunCommand(Home home) {
    this.home = home;
  }

  @Override
  public Integer call() throws IOException {
    CommandLine line = spec.commandLine();
    String task = Task.of(words, strays, System.in);
    Mode chosen = mode();
    Endpoint endpoint = model.endpoint(home, System.getenv());
    PrintWriter out = line.getOut();
    Consumer<Update> report = json ? new JsonReport(out) : new TextReport(out, line.getErr());

    TurnEnd end;
    try (Backend backend = Backend.real(home, endpoint)) {
      var client = new UnattendedClient(backend, report);
      Summary opened = conversation.open(client, chosen, task);
      String id = opened.id();
      client.ask(new Request.UseModel(endpoint));
      client.ask(new Request.SetBudget(id, new Budget(maxSteps, deadline, maxCost)));
      client.ask(new Request.SetNetwork(id, network));
      client.ask(new Request.Send(id, task));
      McpRequest.Servers servers = client.ask(new McpRequest.StartServers(opened.workspace()));
      Stream.concat(ServerReport.troubles(servers).stream(), ServerReport.remarks(servers).stream())
          .forEach(trouble -> line.getErr().println("belay: " + Printable.text(trouble)));
      end = client.ask(new Request.Finish(id, linger)).end();
    }
    if (!end.text().isEmpty()) {
      line.getErr().println("belay: " + Printable.text(end.text()));
    }
    if (out.checkError()) {
      throw new Refusal("Cannot write to standard output. The conversation is saved.");
    }
    return Exit.after(end);
  }

  /** Never that of the settings or of an earlier run: only this command line can grant access. */
  private Mode mode() {
    if (yes && mode != null && mode != Mode.FULL) {
      throw new WrongUsage("--yes means --mode full, so give only one of them.");
    }
    return yes ? Mode.FULL : mode == null ? Mode.AUTO : mode;
  }
}
