package belay.core.engine;

import static java.util.Objects.requireNonNullElse;

import belay.core.conversation.Journal;
import belay.core.protocol.Connection;
import belay.core.protocol.Live;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Update;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;

/**
 * One connection. A thread serves its requests in order and another delivers to it, so that a slow
 * client holds up nobody else.
 */
final class Client implements Connection {
  interface Server {
    CompletableFuture<? extends Reply> serve(Request<?> request, Client client)
        throws InterruptedException;
  }

  private final Server server;
  private final Clients clients;
  private final Consumer<Update> listener;
  private final ExecutorService requests = serial("belay-requests");
  private final ExecutorService deliveries = serial("belay-deliveries");
  private final Consumer<Update> subscriber = this::deliver;
  private final Map<String, Journal> subscriptions = new ConcurrentHashMap<>();
  private volatile boolean watching;

  Client(Server server, Clients clients, Consumer<Update> listener) {
    this.server = server;
    this.clients = clients;
    this.listener = listener;
  }

  private static ExecutorService serial(String name) {
    return Executors.newSingleThreadExecutor(Thread.ofVirtual().name(name).factory());
  }

  @Override
  public <R extends Reply> CompletableFuture<R> ask(Request<R> request) {
    var reply = new CompletableFuture<R>();
    Runnable serve = () -> serve(request, reply);
    try {
      requests.execute(
          request instanceof Request.Query ? () -> Thread.startVirtualThread(serve) : serve);
    } catch (RejectedExecutionException closed) {
      reply.completeExceptionally(new Refusal("The connection to the engine is closed.", closed));
    }
    return reply;
  }

  @SuppressWarnings("unchecked") // The server answers each request with the reply that it names.
  private <R extends Reply> void serve(Request<R> request, CompletableFuture<R> reply) {
    CompletableFuture<? extends Reply> served;
    try {
      served = server.serve(request, this);
    } catch (RuntimeException | InterruptedException failure) {
      served = CompletableFuture.failedFuture(failure);
    }
    var _ =
        served.whenComplete(
            (answer, failure) -> {
              Runnable settle =
                  failure == null
                      ? () -> reply.complete((R) answer)
                      : () -> reply.completeExceptionally(refusal(failure));
              if (!enqueue(settle)) {
                settle.run();
              }
            });
  }

  private static Refusal refusal(Throwable failure) {
    Throwable cause =
        failure instanceof CompletionException wrapped
            ? requireNonNullElse(wrapped.getCause(), wrapped)
            : failure;
    return cause instanceof Refusal refusal ? refusal : new Refusal(Refusal.FAULT + cause, cause);
  }

  void subscribe(Journal journal, long after) {
    unsubscribe(journal.id());
    subscriptions.put(journal.id(), journal);
    journal.watch(after, subscriber);
  }

  void unsubscribe(String conversation) {
    Optional.ofNullable(subscriptions.remove(conversation))
        .ifPresent(journal -> journal.unwatch(subscriber));
  }

  void watch(boolean on) {
    watching = on;
  }

  boolean watches(String conversation) {
    return watching && subscriptions.containsKey(conversation);
  }

  void deliver(Update update) {
    if (watching || !(update.event() instanceof Live.JobProgress)) {
      enqueue(() -> listener.accept(update));
    }
  }

  private boolean enqueue(Runnable delivery) {
    try {
      deliveries.execute(delivery);
      return true;
    } catch (RejectedExecutionException _) {
      return false;
    }
  }

  @Override
  public void close() {
    requests.close();
    clients.remove(this);
    subscriptions.keySet().forEach(this::unsubscribe);
    deliveries.close();
  }
}
