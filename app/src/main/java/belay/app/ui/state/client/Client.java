package belay.app.ui.state.client;

import belay.app.remote.Dial;
import belay.app.remote.Link;
import belay.app.ui.state.fold.Conversation;
import belay.core.protocol.Connection;
import belay.core.protocol.Live;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.SubagentId;
import belay.core.protocol.Summary;
import belay.core.protocol.Update;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Carries updates and replies from the engine's thread over to the window's, in order and in
 * batches. Every callback runs on the window's thread.
 */
public final class Client implements AutoCloseable {
  private final Executor pulse;
  private final Connection connection;
  private final Contact contact = new Contact();
  private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean due = new AtomicBoolean();
  private final Map<String, Conversation> loading = new ConcurrentHashMap<>();
  private final Map<String, Conversation> shown = new HashMap<>();
  private final List<BiConsumer<String, Stored>> news = new ArrayList<>();
  private Consumer<Summary> summaries = _ -> {};

  /**
   * Connects to an engine.
   *
   * @param pulse runs a task on the window's thread before the next frame
   */
  public Client(Function<Consumer<Update>, Connection> engine, Executor pulse) {
    this.pulse = pulse;
    connection = engine.apply(this::receive);
  }

  /** Connects to the engine of another machine. */
  public Client(Link link, Executor pulse) {
    this.pulse = pulse;
    connection = link;
    link.start(this::receive, this::hear);
  }

  /** Whether the engine is on another machine, and so outlives the window. */
  public boolean isRemote() {
    return host().isPresent();
  }

  /** The name of the engine's machine, unless that is this one. */
  public Optional<String> host() {
    return connection instanceof Link link ? Optional.of(link.host()) : Optional.empty();
  }

  private void hear(Optional<Dial.Failed> fault) {
    if (fault.isPresent()) {
      contact.noteBreak();
      loading.keySet().forEach(id -> whileLoading(id, Conversation::expectRetelling));
    }
    post(() -> note(fault));
  }

  private void note(Optional<Dial.Failed> fault) {
    shown.values().forEach(fold -> fold.setInTouch(fault.isEmpty()));
    contact.set(fault);
  }

  public Contact contact() {
    return contact;
  }

  /** For a thread that may wait, and so not for the window's. */
  public <R extends Reply> CompletableFuture<R> ask(Request<R> request) {
    return connection.ask(request);
  }

  public <R extends Reply> void ask(
      Request<R> request, Consumer<R> then, Consumer<String> refused) {
    var _ =
        connection
            .ask(request)
            .whenComplete(
                (reply, failure) ->
                    post(
                        failure == null
                            ? () -> then.accept(reply)
                            : () -> refused.accept(explain(failure))));
  }

  /** Hears of each stored event as it happens, after its conversation has taken it in. */
  public void onNews(BiConsumer<String, Stored> listener) {
    news.add(listener);
  }

  public void onSummary(Consumer<Summary> listener) {
    summaries = listener;
  }

  /** Folds a log on the engine's thread, so nothing may look at the fold until it is ready. */
  public void load(String id, Conversation fold, Runnable ready, Consumer<String> refused) {
    loading.put(id, fold);
    ask(
        new Request.Subscribe(id, 0),
        _ -> {
          loading.remove(id);
          shown.put(id, fold);
          ready.run();
        },
        reason -> {
          loading.remove(id);
          refused.accept(reason);
        });
  }

  /** Feeds a fold that is on the screen already. */
  public void follow(String id, Conversation fold, Runnable ready, Consumer<String> refused) {
    shown.put(id, fold);
    ask(new Request.Subscribe(id, 0), _ -> ready.run(), refused);
  }

  /** Drops the folds of a conversation and of its subagents. */
  public void unfollow(String conversation) {
    for (String id : List.copyOf(shown.keySet())) {
      if (SubagentId.conversationOf(id).equals(conversation)) {
        shown.remove(id);
        ask(new Request.Unsubscribe(id), _ -> {}, _ -> {});
      }
    }
  }

  private void receive(Update update) {
    if (update.event() instanceof Live.Changed(Summary summary)) {
      post(() -> summaries.accept(summary));
    } else if (!whileLoading(update.conversation(), fold -> fold.apply(update))) {
      post(() -> apply(update));
    }
  }

  private void apply(Update update) {
    Conversation fold = shown.get(update.conversation());
    if (fold != null) {
      fold.apply(update);
      if (update.event() instanceof Stored event
          && SubagentId.parse(update.conversation()).isEmpty()) {
        news.forEach(listener -> listener.accept(update.conversation(), event));
      }
    }
  }

  /** The map's lock keeps the window from taking a fold over in the middle of an update. */
  private boolean whileLoading(String id, Consumer<Conversation> step) {
    return null
        != loading.computeIfPresent(
            id,
            (_, fold) -> {
              step.accept(fold);
              return fold;
            });
  }

  public void post(Runnable task) {
    inbox.add(task);
    if (!due.getAndSet(true)) {
      pulse.execute(this::drain);
    }
  }

  private void drain() {
    due.set(false);
    for (Runnable task = inbox.poll(); task != null; task = inbox.poll()) {
      apart(task);
    }
    shown.values().forEach(fold -> apart(fold::show));
  }

  /** A fault in one update must not hold up those behind it. */
  private static void apart(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException | Error fault) {
      escalate(fault);
    }
  }

  private static void escalate(Throwable fault) {
    Thread.currentThread()
        .getUncaughtExceptionHandler()
        .uncaughtException(Thread.currentThread(), fault);
  }

  /** As {@link #reason}, and a failure that nobody foresaw is also reported as a fault. */
  public static String explain(Throwable failure) {
    if (!(cause(failure) instanceof Refusal) || reason(failure).startsWith(Refusal.FAULT)) {
      escalate(cause(failure));
    }
    return reason(failure);
  }

  public static String reason(Throwable failure) {
    return Objects.requireNonNullElse(cause(failure).getMessage(), cause(failure).toString());
  }

  private static Throwable cause(Throwable failure) {
    return failure instanceof CompletionException && failure.getCause() != null
        ? failure.getCause()
        : failure;
  }

  @Override
  public void close() {
    connection.close();
  }

  /** Blocks, for a second at most, until the window has taken in all that has arrived. */
  public void settle() {
    var taken = new CompletableFuture<Boolean>();
    post(() -> taken.complete(true));
    var _ = taken.completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
  }
}
