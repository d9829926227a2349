package belay.core.engine;

import belay.core.checkpoint.store.Limits;
import belay.core.checkpoint.store.Vault;
import belay.core.conversation.Store;
import belay.core.guidance.Sources;
import belay.core.job.Commands;
import belay.core.job.JobRegistry;
import belay.core.job.Terminals;
import belay.core.mcp.Connector;
import belay.core.mcp.McpServers;
import belay.core.mcp.config.Decisions;
import belay.core.mcp.config.ServerFile;
import belay.core.model.Models;
import belay.core.output.LogRetention;
import belay.core.output.OutputLog;
import belay.core.permission.Authority;
import belay.core.permission.RuleBook;
import belay.core.process.host.Host;
import belay.core.protocol.Connection;
import belay.core.protocol.Event;
import belay.core.protocol.Json;
import belay.core.protocol.Outcome;
import belay.core.protocol.Update;
import belay.core.secret.Secrets;
import belay.core.subagent.Transcripts;
import belay.core.worktree.Worktrees;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Belay without a face: conversations, their agents and their jobs, behind the protocol. */
public final class Engine implements AutoCloseable {
  /**
   * How an engine is set up.
   *
   * @param maxJobs how many jobs a conversation may run at once
   * @param environment the variables that Belay was started with
   * @param ownFolders Belay's folders beside the data folder, which the agent is kept out of. The
   *     first holds the user's settings.
   */
  public record Options(int maxJobs, Map<String, String> environment, List<Path> ownFolders) {}

  private final Secrets secrets = new Secrets();
  private final Clients clients = new Clients();
  private final JobRegistry registry;
  private final McpServers servers;
  private final Terminals terminals;
  private final Router router;
  private final Conversations conversations;
  private boolean closed;

  /** Returns at once. Nothing is written to the data folder before the first conversation. */
  public Engine(Path dataFolder, Models models, Options options) {

    secrets.addFrom(options.environment());
    Path root = dataFolder.toAbsolutePath().resolve("conversations");
    var host = Host.current(Commands.withoutLauncher(options.environment()));
    var commands = new Commands(host.launcher(), secrets);
    registry =
        new JobRegistry(
            root,
            root.resolveSibling("running"),
            commands,
            OutputLog.Cap.DEFAULT,
            new LogRetention(root, LogRetention.DEFAULT_TOTAL));
    // Once the start is over, so that a job's end finds the way to the model clear.
    var _ =
        registry.after(
            Duration.ofSeconds(1),
            () ->
                Thread.startVirtualThread(
                    () -> List.of(Event.class, Outcome.class).forEach(Json::prepare)));
    var store = new Store(root, secrets);
    List<Path> own =
        Stream.concat(Stream.of(dataFolder), options.ownFolders().stream())
            .map(Path::toAbsolutePath)
            .toList();
    var rules = RuleBook.ofUser(dataFolder);
    var authority = new Authority(rules, host.sandbox(), host.dialect(), own, commands::variables);
    Path settings = options.ownFolders().stream().findFirst().orElse(dataFolder).toAbsolutePath();
    var worktrees = Worktrees.of(dataFolder.toAbsolutePath(), commands::variables);
    var decisions = new Decisions(dataFolder.resolve("mcp-trust.json"), worktrees::original);
    servers =
        new McpServers(
            ServerFile.ofUser(settings), decisions, new Connector(commands, secrets, models.web()));

    var services =
        new Services(
            store,
            new Transcripts(store),
            new Vault(dataFolder.toAbsolutePath(), Limits.DEFAULT),
            worktrees,
            registry,
            models.web(),
            servers,
            authority,
            clients,
            new ModelChoices(models, secrets),
            folder -> new Sources(folder, settings, options.environment()),
            host.description(),
            new AtomicInteger(options.maxJobs()));
    conversations = new Conversations(services);
    terminals = new Terminals(commands, host.dialect(), root.resolveSibling("terminals"));
    router = new Router(conversations, services, models, terminals);
  }

  /** Keeps these keys, and the variables of these names, from all commands and logs. */
  public void conceal(List<String> keys, List<String> variables) {
    keys.forEach(secrets::add);
    variables.forEach(secrets::addVariable);
  }

  /** The listener must not close the connection or the engine, which wait for it. */
  public Connection connect(Consumer<Update> listener) {
    var client = new Client(router, clients, listener);
    clients.add(client);
    return client;
  }

  /** Ends every turn, stops every job, and blocks until the clients have heard of it. */
  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      terminals.close();
      conversations.close();
      servers.close();
      registry.close();
      clients.closeAll();
    }
  }
}
