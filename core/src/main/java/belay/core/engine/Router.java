package belay.core.engine;

import belay.core.guidance.Skills;
import belay.core.job.Terminals;
import belay.core.model.Models;
import belay.core.protocol.Browse;
import belay.core.protocol.FileRequest;
import belay.core.protocol.Filing;
import belay.core.protocol.ListSkills;
import belay.core.protocol.McpRequest;
import belay.core.protocol.Mode;
import belay.core.protocol.ModelRequest;
import belay.core.protocol.Overview;
import belay.core.protocol.PermissionRequest;
import belay.core.protocol.Reading;
import belay.core.protocol.Reply;
import belay.core.protocol.Reply.Done;
import belay.core.protocol.Request;
import belay.core.protocol.Review;
import belay.core.protocol.Revision;
import belay.core.protocol.TerminalRequest;
import belay.core.protocol.WorktreeRequest;
import belay.core.workspace.names.FileNames;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Takes each request to the part of the engine that serves it. */
final class Router implements Client.Server {
  private interface Work {
    Reply in(Conversation conversation) throws InterruptedException;
  }

  private final Conversations conversations;
  private final Services services;
  private final Terminals terminals;
  private final FileNames files = new FileNames();
  private final ModelHandler models;
  private final OrderHandler orders;
  private final SubscriptionHandler subscriptions;
  private final JobLogHandler logs;
  private final ReadingHandler readings;
  private final OverviewHandler overviews;
  private final WorktreeHandler worktrees;
  private final FilingHandler filings;

  Router(Conversations conversations, Services services, Models models, Terminals terminals) {
    this.conversations = conversations;
    this.services = services;
    this.terminals = terminals;
    this.models = new ModelHandler(models);
    orders = new OrderHandler(conversations);
    subscriptions = new SubscriptionHandler(conversations, services);
    logs = new JobLogHandler(conversations, services.store());
    readings = new ReadingHandler(conversations, services.store());
    overviews = new OverviewHandler(conversations, services, new Searches(services.store()));
    worktrees = new WorktreeHandler(conversations, services);
    filings = new FilingHandler(conversations, services, worktrees);
  }

  @Override
  public CompletableFuture<? extends Reply> serve(Request<?> request, Client client)
      throws InterruptedException {
    return request instanceof Request.Order order
        ? orders.obey(order)
        : CompletableFuture.completedFuture(answer(request, client));
  }

  private Reply answer(Request<?> request, Client client) throws InterruptedException {
    return switch (request) {
      case Request.UseModel use -> done(() -> services.models().use(use));
      case FileRequest<?> query -> files.answer(query);
      case TerminalRequest<?> query -> terminals.answer(query);
      case ModelRequest<?> query -> models.answer(query);
      case Request.Subscribe subscribe -> done(() -> subscriptions.subscribe(subscribe, client));
      case Request.Unsubscribe(String id) -> done(() -> client.unsubscribe(id));
      case Request.WatchJobs(boolean on) -> done(() -> subscriptions.watchJobs(on, client));
      case ListSkills(String folder) -> Skills.offers(services.sources().apply(Path.of(folder)));
      case Request.ListConversations _ -> new Reply.Conversations(conversations.list());
      case Request.Create(String folder, Mode mode) -> conversations.create(folder, mode, null);
      case Request.Finish(String id, Duration linger) ->
          claiming(id, it -> new Reply.Finished(it.agent().finish(linger)));
      case Request.ReadLog read -> logs.answer(read);
      case Request.SearchLog search -> logs.answer(search);
      case Review<?> review -> claiming(review.conversation(), it -> it.reviewer().answer(review));
      case Revision<?> revision ->
          claiming(revision.conversation(), it -> new RevisionHandler(it).answer(revision));
      case Reading<?> reading -> readings.answer(reading);
      case Overview<?> overview -> overviews.answer(overview, client);
      case Request.LimitJobs(int most) -> done(() -> services.room().set(most));
      case WorktreeRequest<?> query -> worktrees.answer(query);
      case Filing<?> filing -> filings.answer(filing);
      case Browse(String path) -> BrowseHandler.list(path);
      case McpRequest query -> services.servers().answer(query);
      case PermissionRequest<?> query -> services.authority().answer(query);
      case Request.Order _ -> throw new IllegalArgumentException("Orders go to their conversation");
    };
  }

  private Reply claiming(String id, Work work) throws InterruptedException {
    try (Slot.Lease lease = conversations.get(id).lease()) {
      return work.in(lease.conversation());
    }
  }

  private static Done done(Runnable action) {
    action.run();
    return new Done();
  }
}
