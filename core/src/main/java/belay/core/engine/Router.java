package belay.core.engine;

import belay.core.conversation.Journal;
import belay.core.guidance.Skills;
import belay.core.job.Terminals;
import belay.core.output.LogLines;
import belay.core.protocol.Browse;
import belay.core.protocol.FileRequest;
import belay.core.protocol.Filing;
import belay.core.protocol.JobOrder;
import belay.core.protocol.ListSkills;
import belay.core.protocol.McpRequest;
import belay.core.protocol.Mode;
import belay.core.protocol.ModelRequest;
import belay.core.protocol.Overview;
import belay.core.protocol.PermissionRequest;
import belay.core.protocol.Reading;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Reply.Done;
import belay.core.protocol.Request;
import belay.core.protocol.Review;
import belay.core.protocol.Revision;
import belay.core.protocol.SubagentId;
import belay.core.protocol.TerminalRequest;
import belay.core.protocol.WorktreeRequest;
import belay.core.workspace.names.FileNames;
import belay.core.worktree.Worktrees;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Takes each request to the part of the engine that serves it. */
record Router(
    Conversations conversations,
    Services services,
    ModelSetup setup,
    Searches searches,
    FileNames files,
    Terminals terminals)
    implements Client.Server {
  private static final int LONGEST_PAGE = 5000;

  private interface Work {
    Reply in(Conversation conversation) throws InterruptedException;
  }

  @Override
  public CompletableFuture<? extends Reply> serve(Request<?> request, Client client)
      throws InterruptedException {
    return request instanceof Request.Order order
        ? obey(order)
        : CompletableFuture.completedFuture(answer(request, client));
  }

  private CompletableFuture<Done> obey(Request.Order order) throws InterruptedException {
    // A stop begins no work, so it needs no lease, and can hurry a job while the engine closes.
    Optional<Conversation> stopping =
        conversations
            .loaded(order.conversation())
            .filter(_ -> order instanceof JobOrder.Stop)
            .flatMap(Slot::working);
    if (stopping.isPresent()) {
      return stopping.get().obey(order).thenApply(_ -> new Done());
    }
    Slot slot = conversations.get(order.conversation());
    Slot.Lease lease = slot.lease();
    try {
      if (order instanceof Request.Send || order instanceof Request.SendNow) {
        Optional.ofNullable(slot.summary().worktree()).ifPresent(Worktrees::require);
      }
      if ((order instanceof Request.Send || order instanceof Request.RunCommand)
          && slot.summary().archived()) {
        slot.describe(about -> about.withArchived(false));
      }
      return lease
          .conversation()
          .obey(order)
          .whenComplete((_, _) -> lease.close())
          .thenApply(_ -> new Done());
    } catch (RuntimeException failure) {
      lease.close();
      throw failure;
    }
  }

  private Reply answer(Request<?> request, Client client) throws InterruptedException {
    return switch (request) {
      case Request.UseModel use -> done(() -> services.models().use(use));
      case FileRequest<?> query -> files.answer(query);
      case TerminalRequest<?> query -> terminals.answer(query);
      case ModelRequest<?> query -> setup.answer(query);
      case Request.Subscribe(String id, long after) when SubagentId.parse(id).isPresent() ->
          done(() -> client.subscribe(transcript(SubagentId.parse(id).orElseThrow()), after));
      case Request.Subscribe(String id, long after) -> {
        client.subscribe(conversations.get(id).journal(), after);
        client.deliver(Clients.news(conversations.get(id).summary()));
        yield done(services.registry()::refresh);
      }
      case Request.Unsubscribe(String id) -> done(() -> client.unsubscribe(id));
      case Request.WatchJobs(boolean on) -> {
        client.watch(on);
        yield done(services.registry()::refresh);
      }
      case ListSkills(String folder) -> Skills.offers(services.sources().apply(Path.of(folder)));
      case Request.ListConversations _ -> new Reply.Conversations(conversations.list());
      case Request.Create(String folder, Mode mode) -> conversations.create(folder, mode, null);
      case Request.Finish(String id, Duration linger) ->
          claiming(id, it -> new Reply.Finished(it.agent().finish(linger)));
      case Request.ReadLog read ->
          LogLines.page(
              conversations.get(read.conversation()).jobLog(read.job()),
              read.from(),
              Math.clamp(read.lines(), 1, LONGEST_PAGE));
      case Request.SearchLog search ->
          LogLines.search(
              conversations.get(search.conversation()).jobLog(search.job()),
              search.text(),
              search.from(),
              search.backwards());
      case Review<?> review -> claiming(review.conversation(), it -> it.reviewer().answer(review));
      case Revision<?> revision ->
          claiming(revision.conversation(), it -> new Revisions(it).answer(revision));
      case Reading<?> reading -> new Reader(conversations, services.store()).answer(reading);
      case Overview<?> overview ->
          new Overviews(conversations, services, searches).answer(overview, client);
      case Request.LimitJobs(int most) -> done(() -> services.room().set(most));
      case WorktreeRequest<?> query -> new Branches(conversations, services).answer(query);
      case Filing<?> filing -> new Clerk(conversations, services).answer(filing);
      case Browse(String path) -> Browser.list(path);
      case McpRequest query -> services.servers().answer(query);
      case PermissionRequest<?> query -> services.authority().answer(query);
      case Request.Order _ -> throw new IllegalArgumentException("Orders go to their conversation");
    };
  }

  private Journal transcript(SubagentId id) {
    try {
      services.store().require(id.conversation());
      return services.transcripts().read(id);
    } catch (IOException failure) {
      throw new Refusal(
          "Could not open the subagent's transcript: " + failure.getMessage() + ".", failure);
    }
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
