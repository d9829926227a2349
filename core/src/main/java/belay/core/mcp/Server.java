package belay.core.mcp;

import belay.core.mcp.config.Definition;
import belay.core.mcp.config.Target;
import belay.core.mcp.wire.Fault;
import belay.core.mcp.wire.Link;
import belay.core.model.Cancellation;
import belay.core.protocol.McpServer;
import belay.core.protocol.McpServer.State;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A server that may run, in one folder, over all of its starts. */
final class Server {
  /** How long after a start messages wait for its tools. */
  static final Duration PATIENCE = Duration.ofSeconds(15);

  /** One start. Its thread sees it through to the end of its processes. */
  private static final class Run {
    final long began = System.nanoTime();
    final Cancellation stop = new Cancellation();
    final CompletableFuture<Boolean> settled = new CompletableFuture<>();
    final CompletableFuture<Boolean> waitedFor =
        settled.copy().completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    final CompletableFuture<Boolean> gone = new CompletableFuture<>();
    final List<String> notes = new CopyOnWriteArrayList<>();
    volatile @Nullable Link link;
    volatile @Nullable String failure;
  }

  private final Definition definition;
  private final Path folder;
  private final Connector connector;
  private final Runnable changed;
  private final ServerLog log;
  private @Nullable Run run;
  private CompletableFuture<Boolean> gone = CompletableFuture.completedFuture(true);
  private Catalogue catalogue = Catalogue.EMPTY;
  private boolean retired;

  Server(Definition definition, Path folder, Connector connector, Runnable changed) {
    this.definition = definition;
    this.folder = folder;
    this.connector = connector;
    this.changed = changed;
    log = new ServerLog(connector.secrets(), changed);
  }

  String name() {
    return definition.id().name();
  }

  /**
   * Unless it runs or has failed. An address that failed is tried again, with nobody waiting.
   *
   * @return completes when a message need wait for it no longer
   */
  synchronized CompletableFuture<Boolean> start() {
    if (run != null
        && run.failure != null
        && run.link == null
        && definition.target() instanceof Target.Remote
        && System.nanoTime() - run.began > PATIENCE.toNanos()) {
      var _ = stop();
      current().waitedFor.complete(false);
    }
    return current().waitedFor;
  }

  private Run current() {
    if (run != null) {
      return run;
    }
    var next = new Run();
    CompletableFuture<Boolean> earlier = gone;
    run = next;
    gone = next.gone;
    if (retired) {
      next.stop.cancel();
    }
    // A platform thread, since starting and ending processes are native calls.
    Thread.ofPlatform().daemon().name("belay-mcp").start(() -> live(next, earlier));
    changed.run();
    return next;
  }

  private void live(Run life, CompletableFuture<Boolean> earlier) {
    try {
      earlier.join();
      if (life.stop.isCancelled()) {
        throw new Fault("it was stopped");
      }
      log.clear();
      serve(life, connector.open(definition, folder, log, life.notes::add));
    } catch (Fault | RuntimeException fault) {
      fail(life, fault);
    } finally {
      life.gone.complete(true);
    }
  }

  private void serve(Run life, Link link) {
    try (var _ = life.stop.onCancel(() -> link.lose(new Fault("it was stopped")))) {
      String instructions = link.greet();
      while (true) {
        offer(life, Catalogue.of(link.tools(), instructions));
        life.link = link;
        life.settled.complete(true);
        changed.run();
        link.awaitNewTools();
      }
    } catch (Fault fault) {
      fail(life, fault);
    } finally {
      link.close();
    }
  }

  private synchronized void offer(Run life, Catalogue tools) {
    if (life.equals(run)) {
      catalogue = tools;
    }
  }

  /** One that worked keeps its tools on offer, and the next call of one starts it again. */
  private void fail(Run life, Exception fault) {
    life.failure =
        connector
            .secrets()
            .hide(fault instanceof Fault ? String.valueOf(fault.getMessage()) : fault.toString());
    if (life.link == null) {
      offer(life, Catalogue.EMPTY);
    }
    life.settled.complete(true);
    changed.run();
  }

  /** Blocks for the result of a tool. */
  JsonNode call(String tool, JsonNode arguments, Consumer<JsonNode> progress, Cancellation stop)
      throws Fault {
    try {
      return link(stop).call(tool, arguments, progress, stop);
    } catch (Fault fault) {
      if (fault.kind() != Fault.Kind.SESSION_EXPIRED) {
        throw fault;
      }
      return link(stop).call(tool, arguments, progress, stop);
    }
  }

  private Link link(Cancellation stop) throws Fault {
    Run life;
    synchronized (this) {
      Link last = run == null ? null : run.link;
      if (last != null && last.isLost()) {
        var _ = stop();
      }
      life = current();
    }
    CompletableFuture<Boolean> settled = life.settled.copy();
    try (var _ = stop.onCancel(() -> settled.complete(false))) {
      Link link = settled.join() ? life.link : null;
      if (link == null) {
        throw new Fault(Objects.requireNonNullElse(life.failure, "it is still starting"));
      }
      return link;
    }
  }

  /** It may start again. Completes when its processes are gone. */
  synchronized CompletableFuture<Boolean> stop() {
    if (run != null) {
      run.stop.cancel();
      run = null;
      changed.run();
    }
    return gone;
  }

  /** For good: a call that was allowed earlier must not start what may no longer run. */
  synchronized CompletableFuture<Boolean> retire() {
    retired = true;
    return stop();
  }

  synchronized boolean isBusy() {
    Link link = run == null ? null : run.link;
    return link != null && link.isBusy();
  }

  synchronized Catalogue catalogue() {
    return catalogue;
  }

  synchronized McpServer status(List<String> remarks) {
    State state = State.IDLE;
    List<String> notes = new ArrayList<>();
    if (run != null) {
      String failure = run.failure;
      state = failure != null ? State.FAILED : run.link != null ? State.RUNNING : State.STARTING;
      if (failure != null) {
        notes.add(sentence(failure) + (run.link == null ? "" : " The next call starts it again."));
      }
      notes.addAll(run.notes);
    }
    notes.addAll(catalogue.notes());
    notes.addAll(remarks);
    List<String> tools = catalogue.tools().stream().map(Catalogue.Listed::name).toList();
    return definition.status(state, notes, tools, log.text());
  }

  private static String sentence(String clause) {
    return clause.isEmpty()
        ? ""
        : Character.toUpperCase(clause.charAt(0))
            + clause.substring(1).replaceFirst("\\.$", "")
            + ".";
  }
}
