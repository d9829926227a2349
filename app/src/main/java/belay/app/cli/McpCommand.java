package belay.app.cli;

import static java.util.Objects.requireNonNullElse;

import belay.app.settings.Home;
import belay.app.wiring.Backend;
import belay.core.protocol.JobSpec;
import belay.core.protocol.McpRequest;
import belay.core.protocol.McpServer;
import belay.core.protocol.Refusal;
import java.io.Console;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "mcp",
    header = "List, check and trust MCP servers.",
    customSynopsis = "belay mcp [list | check | trust NAME | enable NAME | disable NAME] [options]",
    description = {
      "list     shows what each server would run or send, and starts none (the default)",
      "check    starts those that may run, and exits 1 unless all of them work",
      "trust    shows a project's server, and asks whether it may run",
      "enable   turns a server on; a project's must then be trusted again",
      "disable  turns a server off%n"
    },
    sortOptions = false)
final class McpCommand implements Callable<Integer> {
  enum Verb {
    LIST,
    CHECK,
    TRUST,
    ENABLE,
    DISABLE
  }

  private final Home home;

  @Parameters(index = "0", arity = "0..1", paramLabel = "ACTION", hidden = true)
  private Verb verb = Verb.LIST;

  @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", hidden = true)
  private @Nullable String name;

  @Option(names = "-C", paramLabel = "DIR", description = "The project (default: this folder).")
  private @Nullable Path folder;

  @Option(
      names = "--fingerprint",
      paramLabel = "HEX",
      description = "Trust without asking, if the server still has this fingerprint.")
  private @Nullable String fingerprint;

  @Spec private CommandSpec spec = CommandSpec.create();

  McpCommand(Home home) {
    this.home = home;
  }

  @Override
  public Integer call() {
    boolean aboutAll = verb == Verb.LIST || verb == Verb.CHECK;
    if (aboutAll != (name == null)) {
      throw new WrongUsage(
          aboutAll ? "Only trust, enable and disable take a NAME." : "Give the server's NAME.");
    }
    if (verb != Verb.LIST && System.getenv(JobSpec.VARIABLE) != null) {
      throw new Refusal(
          "Only the user decides about servers, in the window or in a terminal of their own.");
    }
    String project = requireNonNullElse(folder, Values.folder(".")).toString();
    var report = new ServerReport(spec.commandLine().getOut());
    try (Backend backend = Backend.real(home)) {
      var client = new UnattendedClient(backend, _ -> {});
      McpRequest.Servers servers =
          client.ask(
              verb == Verb.CHECK
                  ? new McpRequest.StartServers(project)
                  : new McpRequest.ListServers(project, null));
      if (aboutAll) {
        report.list(servers);
        boolean well = verb == Verb.LIST || ServerReport.troubles(servers).isEmpty();
        return well && servers.problems().isEmpty() ? Exit.DONE : Exit.FAILED;
      }
      McpServer.Id id = find(servers).id();
      McpRequest decision =
          verb == Verb.TRUST
              ? new McpRequest.TrustServer(
                  project,
                  id.name(),
                  fingerprint != null ? fingerprint : confirm(find(servers), report))
              : new McpRequest.EnableServer(project, id, verb == Verb.ENABLE);
      report.heading(find(client.ask(decision)));
      return Exit.DONE;
    }
  }

  /** The project's comes first. */
  private McpServer find(McpRequest.Servers servers) {
    return servers.all().stream()
        .filter(server -> server.id().name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    ("There is no MCP server named '"
                            + name
                            + "'. "
                            + String.join(" ", servers.problems()))
                        .strip()));
  }

  @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again without a terminal.
  private static String confirm(McpServer server, ServerReport report) {
    if (!server.id().ofProject()) {
      throw new Refusal("That server is your own, and needs no trust.");
    }
    report.describe(server);
    Console console = System.console();
    if (console == null || !console.isTerminal()) {
      throw new Refusal(
          "Not trusted, since there is no terminal to ask in. Add --fingerprint with the one above.");
    }
    if (!requireNonNullElse(console.readLine("Trust it? [y/N] "), "")
        .strip()
        .matches("(?i)y|yes")) {
      throw new Refusal("Not trusted.");
    }
    return server.fingerprint();
  }
}
