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
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

final class RunCommand implements Callable<Integer> {
  private final Home home;
  private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this).name("run");
  private final Syntax syntax = new Syntax(spec);
  private final PositionalParamSpec words =
      PositionalParamSpec.builder()
          .paramLabel("PROMPT")
          .hideParamSyntax(true)
          .type(String[].class)
          .description("The task, or - to read it from standard input.")
          .build();
  private final ConversationOptions conversation = new ConversationOptions(syntax);
  private final ModelOptions model = new ModelOptions(syntax);
  private final Supplier<Optional<Mode>> mode =
      syntax.value(
          "--mode",
          "MODE",
          Mode.class,
          "plan, ask, auto (the default) or full. What would need approval is refused.");
  private final BooleanSupplier yes = syntax.flag("--yes", "The same as --mode full.");
  private final BooleanSupplier network =
      syntax.flag("--network", "Let sandboxed commands use the network.");
  private final Supplier<Optional<Duration>> deadline =
      syntax.value("--deadline", "TIME", Duration.class, "Stop the work after this long.");
  private final Supplier<Optional<Integer>> maxSteps =
      syntax.value("--max-steps", "N", Integer.class, "Stop after N replies of the model.");
  private final Supplier<Optional<Double>> maxCost =
      syntax.value(
          "--max-cost", "DOLLARS", Double.class, "Stop once the model has cost this much.");
  private final Supplier<Optional<Duration>> linger =
      syntax.value(
          "--linger",
          "TIME",
          Duration.class,
          "How long to wait for jobs once the model has answered (default: 10m).");
  private final BooleanSupplier json =
      syntax.flag("--json", "Print every event, one JSON object a line.");

  RunCommand(Home home) {
    this.home = home;
    // A prompt may begin with a dash, so Task looks out for mistyped options itself.
    spec.addPositional(words).parser().unmatchedArgumentsAllowed(true);
    spec.usageMessage()
        .header("Do one task without a window.")
        .description("The answer goes to standard output, and progress to standard error.%n")
        .customSynopsis("belay run [options] PROMPT")
        .footer(
            "%nTIME is written 90s, 10m or 2h.",
            "Exit status: 0 done, 1 failed, 2 wrong usage, 3 budget spent, 130 interrupted, 143 terminated.")
        .sortOptions(false);
  }

  CommandSpec spec() {
    return spec;
  }

  @Override
  public Integer call() throws IOException {
    CommandLine line = spec.commandLine();
    String task = Task.of(words.originalStringValues(), line.getUnmatchedArguments(), System.in);
    Mode chosen = mode();
    Endpoint endpoint = model.endpoint(home, System.getenv());
    PrintWriter out = line.getOut();
    Consumer<Update> report =
        json.getAsBoolean() ? new JsonReport(out) : new TextReport(out, line.getErr());

    TurnEnd end;
    try (Backend backend = Backend.real(home, endpoint)) {
      var client = new UnattendedClient(backend, report);
      Summary opened = conversation.open(client, chosen, task);
      String id = opened.id();
      client.ask(new Request.UseModel(endpoint));
      client.ask(new Request.SetBudget(id, budget()));
      client.ask(new Request.SetNetwork(id, network.getAsBoolean()));
      client.ask(new Request.Send(id, task));
      McpRequest.Servers servers = client.ask(new McpRequest.StartServers(opened.workspace()));
      Stream.concat(ServerReport.troubles(servers).stream(), ServerReport.remarks(servers).stream())
          .forEach(trouble -> line.getErr().println("belay: " + Printable.text(trouble)));
      end = client.ask(new Request.Finish(id, linger.get().orElse(Duration.ofMinutes(10)))).end();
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
    Mode chosen = mode.get().orElse(yes.getAsBoolean() ? Mode.FULL : Mode.AUTO);
    if (yes.getAsBoolean() && chosen != Mode.FULL) {
      throw new WrongUsage("--yes means --mode full, so give only one of them.");
    }
    return chosen;
  }

  private Budget budget() {
    return new Budget(
        maxSteps.get().orElse(null), deadline.get().orElse(null), maxCost.get().orElse(null));
  }
}
